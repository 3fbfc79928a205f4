"""What is said before a photograph is destroyed, and after."""

from collections.abc import Iterator

from matchwar.wording.sentences import _


def warning(number: int, command: str) -> str:
    return _(
        "Photo {number} came from: {command:command}\n"
        "It will go for good, with its caption, from the campaign and its automatic backups. "
        "This cannot be undone.",
        number=number,
        command=command,
    )


def destroyed(number: int, twins: list[int], is_map: bool, caption_of: list[int]) -> Iterator[str]:
    yield _("Photo {number} is destroyed.", number=number)
    if twins:
        yield _("The picture itself stays until photo {twins:list} is destroyed too.", twins=twins)
    if is_map:
        yield _("The picture itself stays, since it has been the map's too.")
    if caption_of:
        yield _("Its caption stays on photo {others:list}.", others=caption_of)
    yield _("Exports, and copies outside the backups folder, are as they were.")
