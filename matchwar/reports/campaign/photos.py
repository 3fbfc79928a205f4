"""The photographs: all of them, or those of a hero, card, tournament or evening.

`Campaign.picture` gives the bytes of a photograph's `picture`.
"""

from collections import defaultdict
from typing import Literal, TypedDict

from matchwar.album.sitters import SITTER, About, Sitter, column_of
from matchwar.campaign import Campaign
from matchwar.core.dates import Dated, dated
from matchwar.core.phrases.query import Query
from matchwar.core.pictures import Photo
from matchwar.core.world import World
from matchwar.elements.rows import Card
from matchwar.reports.campaign.evenings.sittings import evening_numbers, sittings
from matchwar.war.map.map_picture import map_picture
from matchwar.war.rows import Hero, Tournament


class PhotoReport(Dated):
    number: int
    entry: int
    caption: str | None
    about: str | None
    sort: Literal["hero", "card", "tournament"] | None
    """What `about` is the name of."""
    picture: str
    """The SHA-256 of its JPEG."""
    width: int
    height: int


class PhotosReport(TypedDict):
    photos: list[PhotoReport]


class PhotoList(Query[PhotosReport]):
    """Ask for the photographs, or for those of one hero, card or tournament."""

    words = "photo list"
    about: About | None = None

    def answer(self, world: World) -> PhotosReport:
        if self.about:
            return {"photos": photos_of(world, SITTER.of(world, self.about))}
        return {"photos": [photo_report(world, photo) for photo in world.find(Photo)]}


class Album(TypedDict):
    """Every picture that a page may show, and where it belongs."""

    by_evening: dict[int, list[PhotoReport]]
    by_hero: dict[int, list[PhotoReport]]
    map: str | None
    pictures: list[str]
    """The hashes of them all, once each."""


def album(campaign: Campaign) -> Album:
    """Gather the photographs and the map's picture."""
    with campaign.reading() as world:
        photos, sheet = world.find(Photo), map_picture(world)
        heroes = {photo.hero: world.the(Hero, photo.hero) for photo in photos if photo.hero}
        hashes = dict.fromkeys([sheet, *(photo.picture for photo in photos)])
        return {
            "by_evening": photos_by_evening(campaign),
            "by_hero": {number: photos_of(world, hero) for number, hero in heroes.items()},
            "map": sheet,
            "pictures": [hash for hash in hashes if hash],
        }


def photos_of(world: World, sitter: Sitter) -> list[PhotoReport]:
    """List the photographs of a hero, card or tournament, in the order that they were added."""
    return [photo_report(world, photo) for photo in world.find(Photo, **column_of(sitter))]


def photos_by_evening(campaign: Campaign) -> dict[int, list[PhotoReport]]:
    """Sort the photographs by their evening's number. Those from before the first are under 0.

    One that was added between two evenings, such as on the morning after, is the earlier one's.
    """
    found = defaultdict(list)
    with campaign.reading() as world:
        photos = world.find(Photo)
        evening_of = evening_numbers(sittings(campaign.journal)) if photos else {}
        for photo in photos:
            found[evening_of.get(photo.entry, 0)].append(photo_report(world, photo))
    return dict(found)


def photo_report(world: World, photo: Photo) -> PhotoReport:
    hero, card = world.get(Hero, photo.hero), world.get(Card, photo.card)
    sitter = hero or card or world.get(Tournament, photo.tournament)
    return {
        "number": photo.id,
        "entry": photo.entry,
        **dated(photo.at),
        "caption": photo.caption,
        "about": sitter.name if sitter else None,
        "sort": "hero" if hero else "card" if card else "tournament" if sitter else None,
        "picture": photo.picture,
        "width": photo.width,
        "height": photo.height,
    }
