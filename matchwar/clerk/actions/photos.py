"""Writing a photograph out."""

from typing import Annotated

from matchwar.clerk.actions.exports import Writing, saved
from matchwar.clerk.hearing import Hearing
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.kinds import FileName, Whole
from matchwar.core.phrase import Arg
from matchwar.core.pictures import Photo
from matchwar.files.text import path_of


class PhotoSave(Writing):
    words = "photo save"
    number: Arg[Annotated[int, Whole(1, 10**9)]]
    file: Arg[FileName]

    def perform(self, hearing: Hearing) -> Reply:
        campaign = hearing.campaign
        with campaign.reading() as world:
            photo = world.get(Photo, self.number)
        if photo is None:
            raise Unusable("unknown-photo", number=self.number)
        self.write(campaign, [(path_of(self.file), [campaign.picture(photo.picture)])])
        return saved(self.file)
