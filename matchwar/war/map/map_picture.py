"""The photograph of the players' own sheet, which can lie under the boxes."""

from matchwar.core.state.overlay import Overlay
from matchwar.core.state.rows import Row


class MapPicture(Row, table="map_picture"):
    """The straightened photograph, whose edges are the grid's. Its one row has id 1."""

    id: int
    picture: str


def map_picture(world: Overlay) -> str | None:
    """Give the hash of the map's picture, if it has one."""
    row = world.get(MapPicture, 1)
    return row.picture if row else None
