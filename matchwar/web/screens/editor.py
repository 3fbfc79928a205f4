"""The map editor's frame and words. Its drawing is done in the browser."""

from markupsafe import Markup

from matchwar.war.map.map_file import LARGEST
from matchwar.web.rendering import render
from matchwar.web.visit import Visit


def show(visit: Visit) -> Markup:
    return render("editor/editor.jinja", me=visit.player, largest=LARGEST, pieces=None)
