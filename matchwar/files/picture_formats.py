"""The formats of picture that are read, and how large each may be.

The limits keep the whole program under 500 MB. An ordinary JPEG is decoded at an eighth of its
size, and any other picture whole, at 4 to 20 bytes a pixel.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from os import SEEK_END
from typing import IO, NamedTuple

from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from matchwar.core.errors import Unusable
from matchwar.core.pictures import MOST_BYTES


class _Format(NamedTuple):
    name: str
    """As Pillow has it."""
    signature: bytes
    megapixels: int
    most_bytes: int = MOST_BYTES


_HELD_WHOLE = 30 * 2**20
"""The most bytes for a decoder that keeps the file in memory."""
_FORMATS = (
    _Format("JPEG", rb"\xff\xd8\xff", 250),
    _Format("PNG", rb"\x89PNG", 80),
    _Format("GIF", rb"GIF8[79]a", 80),
    _Format("BMP", rb"BM.{12}.\0\0\0", 80),
    _Format("TIFF", rb"II[*+]\0|MM\0[*+]", 36),
    _Format("WEBP", rb"RIFF....WEBP", 20, _HELD_WHOLE),
    _Format("AVIF", rb"....ftyp(....){0,8}avi[fs]", 17, _HELD_WHOLE),
    _Format("HEIF", rb"....ftyp(he[iv][cxms]|m[is]f1)", 51, _HELD_WHOLE),
)
_LONGEST_SIDE = 65_535
_TALLEST_STRIP = 1024

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow refuses to open twice this number, which by default is less than a phone's JPEG.
Image.MAX_IMAGE_PIXELS = max(format.megapixels for format in _FORMATS) * 10**6 // 2


@contextmanager
def opened(stream: IO[bytes], file: str) -> Iterator[Image.Image]:
    """Open a picture that is safe to decode. Raises Unusable, also for a fault met in decoding."""
    format, length = _format_of(stream, file), stream.seek(0, SEEK_END)
    if length > format.most_bytes:
        raise Unusable("picture-too-large", file=file, megabytes=format.most_bytes >> 20)
    if format.name == "HEIF" and _is_cut(stream, length):
        raise Unusable("broken-picture", file=file)
    try:
        with Image.open(stream, formats=[format.name]) as image:
            megapixels = _lower_limit(image) or format.megapixels
            if image.width * image.height > megapixels * 10**6:
                raise Unusable("too-many-pixels", file=file, megapixels=megapixels)
            if max(image.size) > _LONGEST_SIDE:
                raise Unusable("picture-too-long", file=file, pixels=_LONGEST_SIDE)
            yield image
    except Image.DecompressionBombError:
        raise Unusable("too-many-pixels", file=file, megapixels=format.megapixels) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise Unusable("broken-picture", file=file) from None


def _format_of(stream: IO[bytes], file: str) -> _Format:
    start = stream.read(64)
    for format in _FORMATS:
        if re.match(format.signature, start, re.DOTALL):
            return format
    raise Unusable("not-a-picture", file=file)


def _lower_limit(image: Image.Image) -> int | None:
    """Return the megapixels allowed to a variety that takes more memory than its format's usual."""
    if image.info.get("progressive"):
        return 40
    if image.format == "HEIF" and (image.info.get("chroma", 0) > 420 or image.mode == "RGBA"):
        return 17
    if image.format == "TIFF" and image.info["compression"] != "raw":
        tags = image.getexif()
        rows = tags.get(ExifTags.Base.TileLength) or tags.get(ExifTags.Base.RowsPerStrip)
        return 17 if (rows or image.height) > _TALLEST_STRIP else None
    return None


def _is_cut(stream: IO[bytes], length: int) -> bool:
    """Say whether a HEIF file ends within its data. libheif reads on without the missing part."""
    start = 0
    while start + 16 <= length:
        stream.seek(start)
        size, kind, long_size = struct.unpack(">I4sQ", stream.read(16))
        # A box of size 0 runs to the end of the file.
        start += max(8, long_size if size == 1 else size or length - start)
        if kind == b"mdat" and start > length:
            return True
    return False
