"""Writing a photograph out, and taking one out of the chronicle."""

from typing import Annotated

from matchwar.album.photos import PhotoAdd
from matchwar.campaign import Campaign
from matchwar.clerk.actions.exports import Writing, saved
from matchwar.clerk.context import Action, CommandContext
from matchwar.clerk.reply import Reply
from matchwar.core.errors import Unusable
from matchwar.core.phrases.access import Access
from matchwar.core.phrases.kinds import FileName, Whole
from matchwar.core.phrases.phrase import Arg
from matchwar.core.pictures import Photo
from matchwar.core.players import PlayerName
from matchwar.files.text import path_of
from matchwar.wording.campaign import photos

PhotoNumber = Annotated[int, Whole(1, 10**9)]


class PhotoSave(Writing):
    words = "photo save"
    number: Arg[PhotoNumber]
    file: Arg[FileName]

    def perform(self, context: CommandContext) -> Reply:
        campaign = context.campaign
        photo = _photo(campaign, self.number)
        self.write(campaign, [(path_of(self.file), [campaign.picture(photo.picture)])])
        return saved(self.file)


class PhotoRemove(Action):
    """Amend or erase the entry that added a photograph, so that nothing live tells of it."""

    words = "photo remove"
    access = Access.WRITE
    number: Arg[PhotoNumber]
    by: PlayerName | None = None

    def perform(self, context: CommandContext) -> Reply:
        campaign = context.campaign
        with campaign.batch(), campaign.reading() as world:
            photo = _photo(campaign, self.number)
            if world.find(Photo, entry=photo.entry) == [photo]:
                campaign.erase(photo.entry, self.by)
            else:
                record = campaign.journal.numbered(photo.entry)
                assert record
                places = {id: int(at) for at, id in record.decided["ids"][Photo.table].items()}
                added = PhotoAdd.model_validate(record.entry | {"by": self.by})
                campaign.amend(photo.entry, added.without(places[photo.id]))
        return Reply.of({"photo": photo.id, "entry": photo.entry}, photos.removed(photo.id))


def _photo(campaign: Campaign, number: int) -> Photo:
    with campaign.reading() as world:
        if photo := world.get(Photo, number):
            return photo
    raise Unusable("unknown-photo", number=number)
