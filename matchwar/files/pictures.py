"""From a picture as a phone saves it to a clean JPEG: upright, sRGB, small, with no metadata."""

import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil
from threading import Lock

from PIL import ExifTags, Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from matchwar.core.errors import Unusable
from matchwar.core.pictures import LONGEST_SIDE, Picture
from matchwar.files.picture_files import MOST_BYTES
from matchwar.ledger.pictures import hash_of

MOST_PIXELS = 120_000_000

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_QUALITY, _PAGE_QUALITY = 85, 72
_PIXELS_A_BAND = 2**21
_ONE_AT_A_TIME = Lock()
"""A decoded picture may take hundreds of megabytes, and several phones may send one at once."""

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def cleaned(data: bytes, file: str) -> Picture:
    """Make the picture that a campaign keeps, or raise Unusable. `file` is for the message."""
    if len(data) > MOST_BYTES:
        raise Unusable("picture-too-large", file=file, megabytes=MOST_BYTES >> 20)
    # Pillow warns of sizes that we allow, and of faulty metadata that we drop.
    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        image = _decoded(data, file)
    image.info.clear()
    image.save(stream := BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
    jpeg = stream.getvalue()
    return Picture(hash=hash_of(jpeg), width=image.width, height=image.height, jpeg=jpeg)


def smaller(jpeg: bytes, side: int) -> bytes:
    """Reduce one of our own JPEGs for a page, which may hold hundreds."""
    image, written = Image.open(BytesIO(jpeg)), BytesIO()
    if max(image.size) <= side:
        return jpeg
    image.thumbnail((side, side), reducing_gap=1)
    image.save(written, "JPEG", quality=_PAGE_QUALITY)
    return written.getvalue()


def _decoded(data: bytes, file: str) -> Image.Image:
    too_many = Unusable("too-many-pixels", file=file, megapixels=MOST_PIXELS // 10**6)
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as original:
            if original.width * original.height > MOST_PIXELS:
                raise too_many
            small = _in_srgb(_reduced(original), original.info.get("icc_profile"))
            return _upright(small, original)
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        code = "broken-picture" if _begins_as_a_picture(data) else "not-a-picture"
        raise Unusable(code, file=file) from None


def _begins_as_a_picture(data: bytes) -> bool:
    return data.startswith((b"\xff\xd8\xff", b"\x89PNG")) or data[8:12] in (b"WEBP", b"heic")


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
    coarse = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    for top in range(0, height, rows):
        band = original.crop((0, top, width, min(top + rows, height)))
        coarse.paste(_opaque(band).reduce(factor), (0, top // factor))
    return coarse.resize(size, Image.Resampling.LANCZOS, (0, 0, width / factor, height / factor))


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
