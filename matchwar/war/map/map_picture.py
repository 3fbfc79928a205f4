"""The photograph of the players' own sheet, which can lie under the boxes."""

from matchwar.core.overlay import Overlay
from matchwar.core.pictures import Picture
from matchwar.core.rows import Row
from matchwar.war.map.geography import Realm


class MapPicture(Row, table="map_picture"):
    """The straightened photograph, whose edges are the grid's. Its one row has id 1."""

    id: int
    picture: str


def map_picture(world: Overlay) -> str | None:
    """Give the hash of the map's picture, if it has one."""
    row = world.get(MapPicture, 1)
    return row.picture if row else None


def lay_picture(world: Overlay, new: Realm, pictures: tuple[Picture, ...]) -> None:
    """Take the picture of a map that is about to be laid. The old one stays if it still fits."""
    old, kept = world.get(Realm, 1), world.get(MapPicture, 1)
    if pictures:
        world.put(MapPicture(1, pictures[0].hash))
    elif old and kept and (old.width, old.height) != (new.width, new.height):
        world.drop(kept)
