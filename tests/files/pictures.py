"""Pictures as cameras and editors save them, drawn to order."""

import struct
import zlib
from io import BytesIO
from random import Random

from PIL import Image, ImageCms

from tests.driver import ROOT

HEIC = ROOT / "tests" / "cases" / "files" / "turned.heic"
"""The `flag`, with an EXIF that turns it clockwise and names a maker."""
RUST, BLUE = (200, 60, 40), (0, 0, 255)
_P3_PRIMARIES = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


def flag(size=(96, 64), colour=RUST):
    """Its top left quarter is blue."""
    image = Image.new("RGB", size, colour)
    image.paste(BLUE, (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, format="JPEG", **options):
    image.save(stream := BytesIO(), format, **options)
    return stream.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def grainy(seed, size=(1600, 1200)):
    """A picture that takes as much room as a real one: about 400 KB."""
    coarse = size[0] // 7, size[1] // 7
    noise = Image.frombytes("RGB", coarse, Random(seed).randbytes(coarse[0] * coarse[1] * 3))
    faint = Image.blend(noise, Image.new("RGB", coarse, "tan"), 0.5)
    return saved(faint.resize(size, Image.Resampling.BICUBIC), quality=90)


def display_p3():
    """The iPhone's profile, which is sRGB's with wider primaries."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, primary in _P3_PRIMARIES.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65536) for part in primary))
    return bytes(profile)


def jpeg_claiming(width, height, **options):
    """A small JPEG whose header gives another size."""
    true, claimed = (struct.pack(">BHH", 8, *size) for size in ((64, 96), (height, width)))
    return saved(flag(), **options).replace(true, claimed, 1)


def png_claiming(width, height):
    """A small PNG whose header gives another size, so that decoding it would fail."""
    data = bytearray(saved(flag(), "PNG"))
    struct.pack_into(">II", data, 16, width, height)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    return bytes(data)
