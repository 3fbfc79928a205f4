"""The part of a long page that is packed away, until its script is asked for it."""

import gzip
from base64 import b64encode

import pydantic_core


def packed(items: object) -> str:
    """Give the items as gzipped JSON in base 64, which archive.js unpacks."""
    return b64encode(gzip.compress(pydantic_core.to_json(items), 5, mtime=0)).decode()
