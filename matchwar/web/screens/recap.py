"""The last evening in a few lines, to copy into a chat."""

from markupsafe import Markup

from matchwar.reports.recap import recap
from matchwar.web.rendering import render
from matchwar.web.visit import Visit
from matchwar.wording.campaign.recap import recap as view


def show(visit: Visit) -> Markup:
    with visit.campaign.snapshot() as frozen:
        return render("recap.jinja", text="\n".join(view(recap(frozen, None))))
