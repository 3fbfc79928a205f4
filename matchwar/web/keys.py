"""The two keys to a campaign's server, kept where only the laptop's user can read them."""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from matchwar.core.errors import Unusable
from matchwar.files.own_folder import own_folder
from matchwar.ledger.scratch import staged

FIRST_PORT = 8457


def _new_key() -> str:
    return secrets.token_hex(16)


class Keys(BaseModel):
    """What a server remembers between runs, so that the phones' links go on working."""

    key: str = Field(default_factory=_new_key, min_length=32)
    watch_key: str = Field(default_factory=_new_key, min_length=32)
    port: int = Field(default=FIRST_PORT, ge=1, le=65535)
    address: str | None = None
    """The one in last time's links."""


def load(campaign: Path, *, renew: bool) -> Keys:
    keys = Keys()
    with suppress(OSError, ValidationError):
        keys = Keys.model_validate_json(_file(campaign).read_bytes())
    return Keys(port=keys.port, address=keys.address) if renew else keys


def save(campaign: Path, keys: Keys) -> None:
    file = _file(campaign)
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with staged(file) as scratch:
            scratch.chmod(0o600)
            scratch.write_text(keys.model_dump_json(), encoding="utf-8")
    except OSError:
        raise Unusable("cannot-write", file=str(file)) from None


def _file(campaign: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(campaign.resolve())).hexdigest()
    return own_folder() / "keys" / f"{digest[:24]}.json"
