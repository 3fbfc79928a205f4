"""The photographs, the latest first, and the camera."""

from markupsafe import Markup

from matchwar.album.sitters import SITTER
from matchwar.reports.campaign.photos import PhotoList
from matchwar.web.rendering import render
from matchwar.web.visit import Visit

_PAGE = 12


def show(visit: Visit) -> Markup:
    about, page = visit.query.get("about", ""), visit.page
    with visit.campaign.reading() as world:
        sitter = SITTER.of(world, about).name if about else None
        photos = PhotoList(about=about or None).asked_of(world)["photos"]
    earlier = photos[::-1][(page - 1) * _PAGE :]
    return render(
        "photos/photos.jinja",
        photos=earlier[:_PAGE],
        about=about,
        sitter=sitter,
        page=page,
        has_more=len(earlier) > _PAGE,
        may_write=visit.may_write,
    )
