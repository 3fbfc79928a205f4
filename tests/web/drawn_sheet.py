"""A made-up map, coloured in with pencils and photographed badly."""

import colorsys
import math
import random
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SIDE, PROVINCES = 24, 20
CELL, MARGIN = 44, 88
SHEET = SIDE * CELL + 2 * MARGIN
PHOTO = (1200, 1500)
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


@dataclass
class Land:
    owners: dict
    """The province of each (x, y) that is not sea."""
    capitals: list
    roads: list
    """Each is a run of neighbouring squares."""


def around(square):
    return [(square[0] + right, square[1] + down) for right, down in STEPS]


def invent(seed):
    """Grows ragged provinces on an island, and joins some of their capitals by roads."""
    dice = random.Random(seed)
    squares = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    island = [at for at in squares if math.dist(at, (11.5, 11.5)) < 12 + dice.random()]
    capitals = []
    while len(capitals) < PROVINCES:
        at = dice.choice(island)
        if math.dist(at, (11.5, 11.5)) < 11 and all(math.dist(at, c) > 3 for c in capitals):
            capitals.append(at)
    owners, free = {at: n for n, at in enumerate(capitals)}, set(island) - set(capitals)
    while reach := [(at, near) for at in owners for near in around(at) if near in free]:
        at, near = dice.choice(reach)
        owners[near] = owners[at]
        free.remove(near)
    roads = []
    for start in capitals[:8]:
        road, end = [start], sorted(capitals, key=lambda at: math.dist(at, start))[3]
        while road[-1] != end:
            ways = [at for at in around(road[-1]) if at in owners]
            road.append(min(ways, key=lambda at: math.dist(at, end)))
        roads.append(road)
    return Land(owners, capitals, roads)


def pencils(land, dice, hues):
    """Gives neighbours different pencils while the box has any, be they only the next hue."""
    chosen = {}
    for province in range(PROVINCES):
        own = [at for at, owner in land.owners.items() if owner == province]
        taken = {chosen.get(land.owners.get(near)) for at in own for near in around(at)}
        chosen[province] = dice.choice([n for n in range(hues) if n not in taken] or range(hues))
    return [
        tuple(round(255 * part) for part in colorsys.hsv_to_rgb(pencil / hues, 0.55, 0.92))
        for pencil in chosen.values()
    ]


def noise(dice, size, grain, low, high):
    small = (size[0] // grain[0] + 2, size[1] // grain[1] + 2)
    specks = Image.frombytes("L", small, dice.randbytes(small[0] * small[1]))
    return specks.point(lambda v: low + v * (high - low) // 255).resize(size, Image.BICUBIC)


def spot(x, y):
    return MARGIN + x * CELL, MARGIN + y * CELL


def colour_in(land, dice, hues):
    size, paper = (SHEET, SHEET), (246, 243, 234)
    flat, colours = Image.new("RGB", size, paper), pencils(land, dice, hues)
    pen = ImageDraw.Draw(flat)
    for (x, y), province in land.owners.items():
        box = (*spot(x, y), *spot(x + 1, y + 1))
        spilt = [
            edge + way * dice.uniform(-1, 4) for edge, way in zip(box, (-1, -1, 1, 1), strict=True)
        ]
        pen.rectangle(spilt, colours[province])
    strokes = (
        noise(dice, (2 * SHEET, 2 * SHEET), (30, 2), 110, 255)
        .rotate(35)
        .crop((SHEET // 2, SHEET // 2, SHEET // 2 + SHEET, SHEET // 2 + SHEET))
    )
    pressure = ImageChops.multiply(strokes, noise(dice, size, (70, 70), 190, 255))
    return Image.composite(flat, Image.new("RGB", size, paper), pressure)


def ink_in(sheet, land, dice):
    pen = ImageDraw.Draw(sheet, "RGBA")

    def shaky(*points):
        return [tuple(part + dice.uniform(-2, 2) for part in spot(*point)) for point in points]

    for line in range(SIDE + 1):
        pen.line([spot(line, 0), spot(line, SIDE)], (70, 70, 90, 110), 1)
        pen.line([spot(0, line), spot(SIDE, line)], (70, 70, 90, 110), 1)
    for x, y in [(x, y) for x in range(SIDE) for y in range(SIDE)]:
        for near, ends in (((x - 1, y), (x, y + 1)), ((x, y - 1), (x + 1, y))):
            if land.owners.get(near) != land.owners.get((x, y)):
                pen.line(shaky((x, y), ends), (50, 50, 55, dice.randint(150, 230)), 3)
    for road in land.roads:
        pen.line(shaky(*((x + 0.5, y + 0.5) for x, y in road)), (110, 60, 30, 220), 5)
    for x, y in land.capitals:
        tower = [(0.25, 0.8), (0.25, 0.3), (0.5, 0.15), (0.75, 0.3), (0.75, 0.8), (0.25, 0.8)]
        pen.line(shaky(*((x + right, y + down) for right, down in tower)), (30, 30, 40, 230), 3)
        word = "".join(dice.choices("abdegmnorsu", k=7)).title()
        pen.text(spot(x - 0.5, y + dice.uniform(0.8, 1.3)), word, (20, 20, 70), font_size=22)


def facing(corners):
    """Gives Pillow's eight numbers, which take a photograph's point to the sheet's."""
    rows = []
    grid = (spot(0, 0), spot(SIDE, 0), spot(SIDE, SIDE), spot(0, SIDE))
    for (x, y), (u, v) in zip(corners, grid, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]
    for n in range(8):
        rows[n:] = sorted(rows[n:], key=lambda row: -abs(row[n]))
        pivot = [value / rows[n][n] for value in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[8] for row in rows]


def light(dice):
    """A warm lamp to one side, and the bluish shadow of whoever holds the phone."""
    fading = Image.linear_gradient("L").rotate(dice.uniform(0, 360)).crop((40, 40, 216, 216))
    lit = Image.composite(
        Image.new("RGB", fading.size, (255, 246, 222)),
        Image.new("RGB", fading.size, (128, 128, 134)),
        fading,
    ).resize(PHOTO, Image.BICUBIC)
    shadow = Image.new("RGB", PHOTO, "white")
    x, y = dice.uniform(200, 1000), dice.uniform(700, 1200)
    ImageDraw.Draw(shadow).ellipse((x - 220, y - 300, x + 220, y + 900), (165, 168, 174))
    return ImageChops.multiply(lit, shadow.filter(ImageFilter.GaussianBlur(14)))


def photograph(land, seed, path, *, hues=12):
    """Saves the picture, and gives the grid's corners in it, clockwise from A1."""
    dice = random.Random(seed)
    sheet = colour_in(land, dice, hues)
    ink_in(sheet, land, dice)
    slant = ((240, 330), (990, 290), (1120, 1230), (90, 1160))
    corners = [(x + dice.uniform(-40, 40), y + dice.uniform(-40, 40)) for x, y in slant]
    photo = sheet.transform(
        PHOTO, Image.PERSPECTIVE, facing(corners), Image.BICUBIC, fillcolor=(120, 85, 55)
    )
    photo = ImageChops.multiply(photo.filter(ImageFilter.GaussianBlur(0.7)), light(dice))
    grain = Image.merge("RGB", [noise(dice, PHOTO, (1, 1), 0, 16) for _channel in "RGB"])
    ImageChops.add(photo, grain, offset=-8).save(path, quality=82)
    return corners
