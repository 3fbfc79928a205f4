"""The messages of photographs, and of the pictures behind them."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option
from matchwar.wording.remedies import Hint, Message, See

MESSAGES = Messages(
    title=N_("Photographs"),
    groups=(Group("photo", "фото|photos", N_("Photographs for the chronicle."), alone="list"),),
    commands=(
        Command(
            "photo add",
            "добавить",
            N_("Add photographs to the chronicle: JPEG, HEIC, PNG, WebP, AVIF, GIF, BMP or TIFF."),
            N_("photo add duel.jpg --about Bread"),
        ),
        Command(
            "photo remove",
            "убрать|удалить",
            N_("Take one photograph out of the chronicle. This can be undone."),
            N_("photo remove 1"),
        ),
        Command(
            "photo list",
            "список",
            N_("List the photographs."),
            N_("photo list"),
            view="campaign.photos:photos",
        ),
        Command(
            "photo save",
            "сохранить",
            N_("Write a photograph out as JPEG."),
            N_("photo save 1 first.jpg"),
        ),
        Command(
            "photo destroy",
            "уничтожить",
            N_("Remove a photograph for good, from the backups too. It cannot be undone."),
            N_("photo destroy 1"),
        ),
    ),
    options={
        "photo add --about": Option("про", N_("The hero, card or tournament in them.")),
        "photo list --about": Option("про", N_("Only those of this hero, card or tournament.")),
        "yes": Option("да", N_("Do not ask first.")),
        "caption": Option("подпись", N_("The line under them.")),
        "picture": Option("снимок", N_("A photograph of the sheet, cut to the grid's edges.")),
    },
    facts={
        "photos-added": N_("In the chronicle: photo {numbers:list}."),
        "photos-added-of": N_("In the chronicle: photo {numbers:list}, of {name}."),
    },
    problems={
        "not-a-picture": N_(
            "{file} is not a JPEG, HEIC, PNG, WebP, AVIF, GIF, BMP or TIFF picture. Save it as one."
        ),
        "broken-picture": N_("{file} is cut short or damaged. Copy it from the camera again."),
        "picture-too-large": N_("{file} is over {megabytes} MB. Save a smaller copy."),
        "too-many-pixels": N_(
            "{file} has over {megapixels} megapixels, the most for a picture of its kind. Save a "
            "smaller copy, as JPEG."
        ),
        "picture-too-long": N_("{file} has a side of over {pixels} pixels. Save a smaller copy."),
        "unknown-photo": Message(N_("There is no photo {number}."), See("photo list")),
        "missing-picture": Message(
            N_("The journal's picture {file} cannot be read."),
            Hint(
                N_(
                    "Keep the folder {folder} beside the journal, as `export journal FILE` wrote "
                    "it."
                )
            ),
        ),
        "altered-picture": N_(
            "{file} has changed since it was exported. Export the journal again, or put the "
            "original back."
        ),
        "lost-pictures": Message(
            N_("Pictures are damaged or missing in {entries:list}."),
            Hint(
                N_(
                    "`verify --repair` takes them from the backups. If none has them, add the same "
                    "files again, or `erase` the entry."
                )
            ),
        ),
        "unconfirmed": Message(N_("{warning}"), Hint(N_("To go ahead, add --yes."))),
        "declined": N_("Nothing was changed."),
        "not-vacuumed": N_(
            "The photograph is destroyed, but traces may linger in {file}, which could not be "
            "written anew. Free some space, close other programs, and give the command again."
        ),
        "not-purged": N_(
            "The photograph is gone from the campaign, but may remain in {files:list}. Close any "
            "program that has them open and give the command again, or delete them."
        ),
        "upload-too-large": N_(
            "An upload may take up to {megabytes} MB. Send the pictures one at a time, or smaller."
        ),
        "bad-upload": N_(
            "Send multipart/form-data with a file called {field}. An id has up to 100 characters."
        ),
    },
)
