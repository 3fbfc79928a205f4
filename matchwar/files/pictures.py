"""From a picture as a phone saves it to a clean JPEG: upright, sRGB, small, with no metadata."""

import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageOps

from matchwar.core.pictures import LONGEST_SIDE, Picture
from matchwar.files.picture_formats import opened
from matchwar.ledger.pictures import hash_of

_QUALITY, _PAGE_QUALITY = 85, 72
_PIXELS_A_BAND = 2**20
_FILTER = Image.Resampling.LANCZOS


def cleaned(original: IO[bytes], file: str) -> Picture:
    """Make the picture that a campaign keeps, or raise Unusable. `file` is for the message."""
    # Pillow warns of sizes that we allow, and of faulty metadata that we drop.
    with warnings.catch_warnings(action="ignore"):
        image = _decoded(original, file)
    image.info.clear()
    image.save(stream := BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
    jpeg = stream.getvalue()
    return Picture(hash=hash_of(jpeg), width=image.width, height=image.height, read=lambda: jpeg)


def smaller(jpeg: bytes, side: int) -> bytes:
    """Reduce one of our own JPEGs for a page, which may hold hundreds."""
    image, written = Image.open(BytesIO(jpeg)), BytesIO()
    if max(image.size) <= side:
        return jpeg
    image.thumbnail((side, side), reducing_gap=1)
    image.save(written, "JPEG", quality=_PAGE_QUALITY)
    return written.getvalue()


def _decoded(stream: IO[bytes], file: str) -> Image.Image:
    with opened(stream, file) as original:
        small = _in_srgb(_reduced(original), original.info.get("icc_profile"))
        return _upright(small, original)


def _reduced(original: Image.Image) -> Image.Image:
    """Decode a picture and scale it down, a band at a time, so that it is never held twice."""
    scale = min(1, LONGEST_SIDE / max(original.size))
    size = max(1, round(original.width * scale)), max(1, round(original.height * scale))
    original.draft(None, size)
    original.load()
    width, height = original.size
    factor = max(1, max(width, height) // (2 * LONGEST_SIDE))
    rows = factor * ceil(_PIXELS_A_BAND / (width * factor))
    mode = _opaque(original.crop((0, 0, 1, 1))).mode
    narrow = Image.new(mode, (size[0], ceil(height / factor)))
    for top in range(0, height, rows):
        band = _opaque(original.crop((0, top, width, min(top + rows, height)))).reduce(factor)
        across = 0, 0, width / factor, band.height
        narrow.paste(band.resize((size[0], band.height), _FILTER, across), (0, top // factor))
    return narrow.resize(size, _FILTER, (0, 0, size[0], height / factor))


def _opaque(band: Image.Image) -> Image.Image:
    """Give eight bits a channel, on white paper, in the colours that its profile describes."""
    if band.mode.startswith("I"):
        return band.convert("I").point(lambda level: level / 257).convert("L")
    mode = band.mode if band.mode == "CMYK" else "L" if band.mode in ("1", "L", "LA") else "RGB"
    if band.has_transparency_data:
        band = Image.alpha_composite(Image.new("RGBA", band.size, "white"), band.convert("RGBA"))
    return band.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert the colours. With no profile, or a faulty one, they are taken for sRGB already."""
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own, srgb = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(own, srgb, image.mode, "RGB").apply(image)
    return image.convert("RGB")


def _upright(image: Image.Image, original: Image.Image) -> Image.Image:
    """Turn a picture as its original's EXIF says, if that can be read."""
    with suppress(OSError, ValueError, SyntaxError, TypeError, KeyError):
        turn = ExifTags.Base.Orientation
        image.getexif()[turn] = original.getexif()[turn]
        return ImageOps.exif_transpose(image)
    return image
