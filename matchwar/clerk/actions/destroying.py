"""Destroying a photograph, once somebody at the laptop has said yes."""

from matchwar.clerk.actions.photos import PhotoNumber
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.phrase import Arg
from matchwar.wording.campaign import destroying


class PhotoDestroy(Action):
    words = "photo destroy"
    access = Access.WRITE | Access.FILES | Access.SAVED
    number: Arg[PhotoNumber]
    yes: bool = False

    def perform(self, context: CommandContext) -> Reply:
        campaign = context.campaign
        if not self.yes:
            warning = destroying.warning(self.number, campaign.photo_added_by(self.number))
            if not context.caller.confirm:
                raise Unusable("unconfirmed", warning=warning)
            if not context.caller.confirm(warning):
                raise Unusable("declined")
        left = campaign.destroy_photo(self.number)
        data = {"photo": self.number, "same_picture": left.twins, "same_caption": left.caption_of}
        return Reply.of(data, destroying.destroyed(self.number, *left))
