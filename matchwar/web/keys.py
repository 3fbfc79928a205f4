"""The two keys to a campaign's server, kept where only the laptop's user can read them."""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from matchwar.files.own_folder import own_folder, write_privately

FIRST_PORT = 8457


def new_key() -> str:
    return secrets.token_hex(16)


class Keys(BaseModel):
    """What a server remembers between runs, so that the phones' links go on working."""

    key: str = Field(default_factory=new_key, min_length=32)
    watch_key: str = Field(default_factory=new_key, min_length=32)
    port: int = Field(default=FIRST_PORT, ge=1, le=65535)
    address: str | None = None
    """The one in last time's links."""


def load(campaign: Path, *, renew: bool) -> Keys:
    keys = Keys()
    with suppress(OSError, ValidationError):
        keys = Keys.model_validate_json(_file(campaign).read_bytes())
    return Keys(port=keys.port, address=keys.address) if renew else keys


def save(campaign: Path, keys: Keys) -> None:
    write_privately(_file(campaign), keys.model_dump_json())


def _file(campaign: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(campaign.resolve())).hexdigest()
    return own_folder() / "keys" / f"{digest[:24]}.json"
