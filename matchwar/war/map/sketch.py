"""A map as the editor holds it, which may be unfinished or wrong."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, model_validator

from matchwar.war.map.geography import Position, Terrain
from matchwar.war.map.map_file import LARGEST, Atlas

Side = Annotated[int, Field(ge=0, le=LARGEST)]


class Plot(BaseModel):
    """A province of a sketch. Each of its names is a list of spellings."""

    model_config = ConfigDict(strict=True)

    name: list[str]
    duchy: list[str]
    capital: list[str]
    at: NonNegativeInt | None
    city: bool


class Sketch(BaseModel):
    """Cells are numbered row by row and provinces by their place in the list, both from 0."""

    model_config = ConfigDict(strict=True)

    name: list[str]
    columns: Side
    rows: Side
    cells: list[NonNegativeInt | None]
    """Each one's province, or None for sea."""
    roads: set[NonNegativeInt]
    provinces: list[Plot]
    paris: NonNegativeInt | None
    reims: NonNegativeInt | None

    @model_validator(mode="after")
    def _require_whole(self) -> Self:
        provinces = {*self.cells, self.paris, self.reims} - {None}
        cells = {*self.roads, *(plot.at for plot in self.provinces)} - {None}
        if not (
            len(self.cells) == self.columns * self.rows
            and provinces.issubset(range(len(self.provinces)))
            and cells.issubset(range(len(self.cells)))
        ):
            raise ValueError("it refers to a cell or a province that it lacks")
        return self

    def position(self, cell: int) -> Position:
        row, column = divmod(cell, self.columns)
        return Position.at(column + 1, row + 1)

    def cell(self, position: Position) -> int:
        return _numbered(position, self.columns)


def sketch_of(atlas: Atlas) -> Sketch:
    realm = atlas.realm
    numbers = {province.id: number for number, province in enumerate(atlas.provinces)}
    capitals = [province.capital for province in atlas.provinces]
    cities = {cell.id for cell in atlas.cells if cell.terrain is Terrain.CITY}
    land = {_numbered(cell.id, realm.width): cell for cell in atlas.cells if cell.id.on_grid}
    return Sketch(
        name=list(realm.names),
        columns=realm.width,
        rows=realm.height,
        cells=[
            numbers[land[at].province] if at in land else None
            for at in range(realm.width * realm.height)
        ],
        roads={at for at, cell in land.items() if cell.terrain is Terrain.ROAD},
        provinces=[
            Plot(
                name=list(province.names),
                duchy=list(province.duchy_names),
                capital=list(province.capital_names),
                at=_numbered(province.capital, realm.width) if province.capital.on_grid else None,
                city=province.capital in cities,
            )
            for province in atlas.provinces
        ],
        paris=capitals.index(realm.paris),
        reims=capitals.index(realm.reims),
    )


def _numbered(position: Position, columns: int) -> int:
    column, row = position.xy
    return (row - 1) * columns + column - 1
