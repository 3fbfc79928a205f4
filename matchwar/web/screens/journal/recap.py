"""The last evening in a few lines, to copy into a chat."""

from markupsafe import Markup

from matchwar.campaign import Campaign
from matchwar.reports.campaign.evenings.recap import recap
from matchwar.web.rendering import render
from matchwar.web.sharing import once_a_tick
from matchwar.web.visit import Visit
from matchwar.wording.campaign.recap import recap as view


def show(visit: Visit) -> Markup:
    return _told(visit.campaign)


@once_a_tick
def _told(campaign: Campaign) -> Markup:
    with campaign.for_long_work() as frozen:
        return render("journal/recap.jinja", text="\n".join(view(recap(frozen, None))))
