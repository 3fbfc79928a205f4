"""The folder in the user's own settings, far from any that may be copied or shared."""

from pathlib import Path

from matchwar.core.errors import Unusable
from matchwar.ledger.scratch import staged


def own_folder() -> Path:
    from platformdirs import user_config_path

    return user_config_path("matchwar", appauthor=False, roaming=True)


def write_privately(file: Path, text: str) -> None:
    """Write a file there that only the user can read, or raise Unusable."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with staged(file) as scratch:
            scratch.chmod(0o600)
            scratch.write_text(text, encoding="utf-8")
    except OSError:
        raise Unusable("cannot-write", file=str(file)) from None
