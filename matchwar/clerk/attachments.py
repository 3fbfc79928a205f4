"""What the files of a command hold: read from the laptop, unless it came with the command."""

from collections.abc import Sequence
from typing import NamedTuple

from matchwar.core.phrases.importing import FromFile
from matchwar.core.phrases.phrase import Phrase
from matchwar.core.pictures import Picture, WithPictures


class Attachments(NamedTuple):
    """What is known of a command's files already: from an upload, a trailer or a stored entry."""

    bulk: object = None
    pictures: Sequence[Picture] = ()

    def covers(self, phrase: Phrase) -> bool:
        """Say whether the phrase is an entry none of whose files is left to be read."""
        takes_files = isinstance(phrase, FromFile | WithPictures)
        lacks_bulk = isinstance(phrase, FromFile) and self.bulk is None
        return takes_files and not lacks_bulk and not self._unread_pictures(phrase)

    def put_into(self, phrase: Phrase) -> Phrase:
        """Give a phrase what its files hold, reading whichever is not attached."""
        if isinstance(phrase, FromFile) and self.bulk is None:
            from matchwar.files.contents import read_contents

            phrase = phrase.holding(read_contents(phrase.file_format, phrase.file))
        if isinstance(phrase, WithPictures) and phrase.picture_files:
            from matchwar.files.picture_files import Spool, read_picture

            read = map(read_picture, phrase.picture_files)
            return phrase.showing(self.pictures or map(Spool().add, read))
        return phrase

    def _unread_pictures(self, phrase: Phrase) -> bool:
        return isinstance(phrase, WithPictures) and bool(phrase.picture_files) and not self.pictures


NOTHING = Attachments()
