"""Adding photographs to the chronicle."""

from typing import Self

from matchwar.album.sitters import SITTER, About, column_of
from matchwar.core.phrases.kinds import FileName, Text
from matchwar.core.phrases.phrase import Arg
from matchwar.core.pictures import GONE, GONE_FILE, Photo, WithPictures
from matchwar.core.world import World


class PhotoAdd(WithPictures):
    """Add photographs of this evening, or of a hero, card or tournament."""

    words = "photo add"
    is_set_up = True
    files: Arg[tuple[FileName, ...]]
    about: About | None = None
    caption: Text | None = None

    @property
    def picture_files(self) -> tuple[str, ...]:
        return self.files

    def without(self, place: int) -> Self:
        """Leave a gap for one photograph, so that the others keep their numbers."""
        files, pictures = list(self.files), list(self.pictures)
        files[place], pictures[place] = GONE_FILE, GONE
        return self.showing(pictures).model_copy(update={"files": tuple(files)})

    def enact(self, world: World) -> None:
        self.require_pictures()
        sitter = SITTER.of(world, self.about) if self.about else None
        ids = world.new_ids(Photo, [str(place) for place in range(len(self.pictures))])
        shown = {id: p for id, p in zip(ids, self.pictures, strict=True) if p.hash != GONE.hash}
        for number, picture in shown.items():
            size = picture.width, picture.height
            photo = Photo(number, world.number, world.at, picture.hash, *size, self.caption)
            world.put(photo.replace(**column_of(sitter)) if sitter else photo)
        numbers = world.answer["photos"] = list(shown)
        if numbers and sitter:
            world.tell("photos-added-of", numbers=numbers, name=sitter.name)
        elif numbers:
            world.tell("photos-added", numbers=numbers)
