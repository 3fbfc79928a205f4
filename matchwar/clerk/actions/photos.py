"""Writing a photograph out."""

from typing import Annotated

from matchwar.clerk.actions.exports import saved
from matchwar.clerk.hearing import Action, Hearing
from matchwar.clerk.reply import Reply
from matchwar.core.access import Access
from matchwar.core.errors import Unusable
from matchwar.core.kinds import FileName, Whole
from matchwar.core.phrase import Arg
from matchwar.core.pictures import Photo
from matchwar.files.text import path_of
from matchwar.files.writing import write_files


class PhotoSave(Action):
    words = "photo save"
    access = Access.READ
    number: Arg[Annotated[int, Whole(1, 10**9)]]
    file: Arg[FileName]

    def perform(self, hearing: Hearing) -> Reply:
        campaign = hearing.campaign
        with campaign.reading() as world:
            photo = world.get(Photo, self.number)
        if photo is None:
            raise Unusable("unknown-photo", number=self.number)
        write_files({path_of(self.file): campaign.picture(photo.picture)}, campaign=campaign.path)
        return saved(self.file)
