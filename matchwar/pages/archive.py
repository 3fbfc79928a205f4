"""The part of a long page that is packed away, until its script is asked for it."""

import gzip
from base64 import b64encode

import msgspec


def packed(value: object) -> str:
    """Give a value as gzipped JSON in base 64, which archive.js unpacks."""
    text = msgspec.json.encode(value, enc_hook=str)
    return b64encode(gzip.compress(text, compresslevel=5, mtime=0)).decode()
