"""The campaigns that `play` knows: those in its own folder, and any others that it has opened."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matchwar.core.errors import Unusable
from matchwar.files.own_folder import own_folder, write_privately

_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?")
_LONGEST_NAME = 60


class Memory(BaseModel):
    opened: list[str] = []
    """The latest first."""
    address: str | None = None
    """The one of the laptop's that the host has chosen for the phones."""


def home() -> Path:
    """Not Documents, which OneDrive often syncs, so that SQLite's locks are not safe there."""
    return Path.home() / "matchwar"


def recalled() -> Memory:
    with suppress(OSError, ValidationError):
        return Memory.model_validate_json((own_folder() / "play.json").read_bytes())
    return Memory()


def remember(**changes: object) -> None:
    write_privately(
        own_folder() / "play.json", recalled().model_copy(update=changes).model_dump_json()
    )


def note_opened(campaign: Path) -> None:
    remember(opened=list(dict.fromkeys([str(campaign.resolve()), *recalled().opened])))


def known() -> list[Path]:
    """List the campaigns that exist, the last opened first."""
    own = sorted(one.resolve() for one in home().glob("[!.]*.db"))
    return list(filter(os.path.isfile, dict.fromkeys([*map(Path, recalled().opened), *own])))


def name_of(campaign: Path) -> str:
    """Call a campaign by its file, or by its folder if the file has the usual name."""
    return campaign.parent.name if campaign.name == "matchwar.db" else campaign.stem


def new_path(name: str, *, or_next: bool = False) -> Path:
    """Name a new campaign's file, in a way that every system allows. Raises Unusable."""
    stem = " ".join(_NOT_IN_A_NAME.sub(" ", name).split())[:_LONGEST_NAME].strip(" .")
    if not stem:
        raise Unusable("no-campaign-name")
    stem = f"_{stem}" if _DEVICE.fullmatch(stem) else stem
    try:
        home().mkdir(parents=True, exist_ok=True)
        # The backups of a lost campaign are not a new one's to push out.
        taken = {one.name.casefold().removesuffix(".backups") for one in home().iterdir()}
    except OSError:
        raise Unusable("cannot-write", file=str(home())) from None
    names = (f"{stem} {number}.db" if number > 1 else f"{stem}.db" for number in count(1))
    free = next(one for one in names if one.casefold() not in taken)
    if free != f"{stem}.db" and not or_next:
        raise Unusable("campaign-name-taken", name=stem)
    return home() / free
