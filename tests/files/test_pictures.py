"""Any picture becomes a clean JPEG, or a clear error."""

import tracemalloc
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from tests.files.pictures import (
    BLUE,
    HEIC,
    RUST,
    display_p3,
    flag,
    grainy,
    jpeg_claiming,
    opened,
    png_claiming,
    saved,
)

WHITE = (255, 255, 255)


def kept(table, data):
    Path("given").write_bytes(data)
    table.play("photo add given\nphoto save 1 kept.jpg")
    return Path("kept.jpg").read_bytes()


def quarters(image):
    """The colours at the top left, top right, bottom left and bottom right."""
    width, height = image.size
    spots = [(x * width // 4, y * height // 4) for y in (1, 3) for x in (1, 3)]
    return [pytest.approx(image.getpixel(spot), abs=8) for spot in spots]


def exif(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Make] = orientation, "SecretMaker"
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "SecretPlace"
    return tags


def with_a_hole(mode):
    image = flag().convert(mode, palette=Image.Palette.ADAPTIVE)
    if mode == "P":
        return saved(image, "PNG", transparency=image.getpixel((0, 0)))
    image.paste((0, 0, 0, 0), (0, 0, 48, 32))
    return saved(image, "PNG")


KINDS = {
    "progressive": (lambda: saved(flag(), progressive=True), BLUE),
    "MPO": (lambda: saved(flag(), "MPO", save_all=True, append_images=[flag().rotate(90)]), BLUE),
    "CMYK": (lambda: saved(flag().convert("CMYK")), BLUE),
    "WebP": (lambda: saved(flag(), "WEBP"), BLUE),
    **{
        format: (lambda format=format: saved(flag(), format), BLUE)
        for format in ("AVIF", "GIF", "BMP", "TIFF")
    },
    "moving GIF": (
        lambda: saved(flag(), "GIF", append_images=[flag().rotate(90)], save_all=True),
        BLUE,
    ),
    "packed TIFF": (lambda: saved(flag().convert("CMYK"), "TIFF", compression="tiff_lzw"), BLUE),
    "alpha": (lambda: with_a_hole("RGBA"), WHITE),
    "palette": (lambda: with_a_hole("P"), WHITE),
    "faulty metadata": (lambda: saved(flag(), exif=b"Exif\0\0MM\0*\1", icc_profile=b"no"), BLUE),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_keeps_its_colours(table, kind):
    make, corner = KINDS[kind]
    image = opened(kept(table, make()))
    assert (image.format, image.mode, image.size) == ("JPEG", "RGB", (96, 64))
    assert quarters(image) == [corner, RUST, RUST, RUST]


def test_sixteen_bits_are_scaled_and_not_clipped(table):
    image = opened(kept(table, saved(Image.new("I;16", (8, 8), 0x4000), "PNG")))
    assert quarters(image) == [(64, 64, 64)] * 4


@pytest.mark.parametrize(("orientation", "blue"), [*enumerate((0, 1, 3, 2, 0, 1, 3, 2), 1), (9, 0)])
def test_it_is_turned_upright(table, orientation, blue):
    image = opened(kept(table, saved(flag(), exif=exif(orientation))))
    assert image.size == ((64, 96) if orientation in (5, 6, 7, 8) else (96, 64))
    assert quarters(image).index(BLUE) == blue


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIC", "AVIF", "TIFF"])
def test_it_is_turned_once_and_no_metadata_is_left(table, format):
    secrets = {"exif": exif(6), "comment": "SecretWord", "xmp": b"<x>SecretXmp</x>"}
    given = HEIC.read_bytes() if format == "HEIC" else saved(flag(), format, **secrets)
    data = kept(table, given)
    assert b"Secret" in given
    assert b"Secret" not in data
    assert [marker for marker, _content in opened(data).applist] == ["APP0"]
    assert quarters(opened(data)) == [RUST, BLUE, RUST, RUST]


def test_display_p3_becomes_srgb(table):
    image = opened(kept(table, saved(flag(), "PNG", icc_profile=display_p3())))
    assert image.getpixel((90, 60)) == pytest.approx((217, 42, 23), abs=3)
    assert "icc_profile" not in image.info


@pytest.mark.parametrize(
    ("size", "format", "reduced"),
    [((3000, 4000), "JPEG", (1200, 1600)), ((6403, 1001), "PNG", (1600, 250))],
)
def test_a_large_one_is_reduced(table, size, format, reduced):
    image = opened(kept(table, saved(flag(size), format)))
    assert image.size == reduced
    assert quarters(image) == [BLUE, RUST, RUST, RUST]
    assert image.getpixel((image.width - 1, image.height - 1)) == pytest.approx(RUST, abs=8)


def test_a_jpeg_of_200_megapixels_and_60_mib_is_taken(table):
    given = saved(Image.new("L", (16_320, 12_240), 90)) + bytes(60 * 2**20)
    image = opened(kept(table, given))
    assert (image.size, quarters(image)) == ((1600, 1200), [(90, 90, 90)] * 4)


def test_a_heic_may_have_more_after_its_data(table):
    assert opened(kept(table, HEIC.read_bytes() + b"What some cameras add")).size == (64, 96)


def test_the_pictures_of_one_entry_do_not_wait_in_memory(table):
    def peak(count):
        tracemalloc.start()
        table.play(f"photo add {' '.join(f'{number}.jpg' for number in range(count))}")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    for number in range(45):
        Path(f"{number}.jpg").write_bytes(grainy(number))
    peak(1)
    assert peak(45) < 1.5 * peak(15)
    assert table.sql("SELECT id FROM pictures")[44]
    assert table.ask("verify")["ok"]


BAD = {
    "empty": (bytes, "not-a-picture"),
    "PDF": (lambda: saved(flag(), "PDF"), "not-a-picture"),
    "text that begins as BMP does": (lambda: b"BMW and other cars for sale", "not-a-picture"),
    **{
        f"short {format}": (lambda format=format: saved(flag(), format)[:-60], "broken-picture")
        for format in ("AVIF", "GIF", "BMP", "TIFF")
    },
    "short JPEG": (lambda: saved(flag())[:-60], "broken-picture"),
    "short PNG": (lambda: saved(flag(), "PNG")[:-60], "broken-picture"),
    "short WebP": (lambda: saved(flag(), "WEBP")[:-60], "broken-picture"),
    "short HEIC": (lambda: HEIC.read_bytes()[:-60], "broken-picture"),
    "101 MiB": (lambda: saved(flag()) + bytes(101 * 2**20), "picture-too-large"),
    "WebP of 31 MiB": (lambda: saved(flag(), "WEBP") + bytes(31 * 2**20), "picture-too-large"),
    "PNG of 81 megapixels": (lambda: png_claiming(9000, 9000), "too-many-pixels"),
    "JPEG of 256": (lambda: jpeg_claiming(16_000, 16_000), "too-many-pixels"),
    "progressive of 42": (lambda: jpeg_claiming(7000, 6000, progressive=True), "too-many-pixels"),
    "TIFF of 18 in one strip": (
        lambda: saved(Image.new("1", (6000, 3000)), "TIFF", compression="group4", strip_size=2**30),
        "too-many-pixels",
    ),
    "a thread": (lambda: png_claiming(1, 70_000_000), "picture-too-long"),
    "10 gigapixels": (lambda: png_claiming(100_000, 100_000), "too-many-pixels"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_named_and_nothing_is_stored(table, fault):
    make, code = BAD[fault]
    Path("good.jpg").write_bytes(saved(flag()))
    Path("bad.jpg").write_bytes(make())
    error = table.ask("photo add good.jpg bad.jpg")["error"]
    assert error["code"] == code
    assert "bad.jpg" in error["message"]
    assert table.sql("SELECT id FROM pictures") == []
