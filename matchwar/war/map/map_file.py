"""The text of a map file, turned into rows. Every fault is reported at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from matchwar.core.errors import MOST_FAULTS, Flawed, Unusable
from matchwar.core.phrases.kinds import NAME_LENGTH, NEW_NAME
from matchwar.core.spelling.folding import fold, near_names
from matchwar.war.map.geography import Cell, Position, Province, Realm, Terrain, coordinates
from matchwar.war.map.map_syntax import Toml, parse_map

LARGEST = 200
MOST_PROVINCES = 2000
SEA = "~"


class Atlas(NamedTuple):
    """All the rows that one map file makes."""

    realm: Realm
    provinces: list[Province]
    cells: list[Cell]

    def names(self) -> list[str]:
        """List every spelling of its provinces and their capitals."""
        return [name for one in self.provinces for name in (*one.names, *one.capital_names)]


class Fault(NamedTuple):
    """A fault, with the codes of the provinces and the cells that it is about."""

    problem: Unusable
    codes: Sequence[str] = ()
    cells: Sequence[Position] = ()


def read_atlas(text: str, file: str, most_spellings: float = inf) -> Atlas:
    """Turn a map file's text into rows, or raise Flawed with every fault in it."""
    reader = _Reader(most_spellings)
    atlas = reader.read(parse_map(text, file))
    if reader.faults:
        raise Flawed(file, reader.faults)
    return atlas


def find_faults(text: str, file: str, most_spellings: float = inf) -> list[Fault]:
    """List what `read_atlas` would raise, and where on the map each fault is."""
    reader = _Reader(most_spellings)
    try:
        reader.read(parse_map(text, file))
    except Unusable as fatal:
        reader.faults += fatal.faults if isinstance(fatal, Flawed) else [fatal]
    return [reader.placed.get(problem, Fault(problem)) for problem in reader.faults]


class _Reader:
    def __init__(self, most_spellings: float) -> None:
        self.most_spellings = most_spellings
        self.faults: list[Unusable] = []
        self.placed: dict[Unusable, Fault] = {}
        self.lands: defaultdict[str, dict[Position, bool]] = defaultdict(dict)
        """The cells of each folded code, and whether each is a road."""

    def place(self, problem: Unusable, codes: list[str], cells: Sequence[Position] = ()) -> None:
        """Note where a fault is, unless that is known: on some cells, or on whole provinces."""
        cells = cells or [at for code in codes for at in self.lands[fold(code)]]
        self.placed.setdefault(problem, Fault(problem, codes, [at for at in cells if at.on_grid]))

    def blame(self, problem: Unusable, codes: list[str], cells: Sequence[Position] = ()) -> None:
        self.faults.append(problem)
        self.place(problem, codes, cells)

    def read(self, document: Toml) -> Atlas:
        self.unknown_keys(document, "", ["name", "paris", "reims", "grid", "provinces"])
        tables = document.get("provinces")
        if not isinstance(tables, dict) or not 0 < len(tables) <= MOST_PROVINCES:
            self.faults.append(Unusable("map-no-provinces", most=MOST_PROVINCES))
            tables = {}
        rows = self.grid(document.get("grid", ""))
        for at, code, is_road in self.land(rows, list(tables)):
            self.lands[code][at] = is_road
        codes, provinces, cells = [], [], []
        for code, table in tables.items():
            earlier = len(self.faults)
            if found := self.province(code[:NAME_LENGTH], table, self.lands[fold(code)]):
                codes.append(code)
                provinces.append(found[0])
                cells += found[1]
            for problem in self.faults[earlier:]:
                self.place(problem, [code])
        provinces = self.share_duchy_names(provinces)
        coded = dict(zip(codes, provinces, strict=True))
        self.repeats({code: (code,) for code in tables})
        self.repeats({code: province.names for code, province in coded.items()})
        self.repeats({code: province.capital_names for code, province in coded.items()})
        self.rival_cities(coded, cells)
        names = self.names(document, "", "name") if "name" in document else ()
        paris, reims = (self.fortress(document, key, provinces) for key in ("paris", "reims"))
        width = max(map(len, rows), default=0)
        return Atlas(Realm(1, names, width, len(rows), paris, reims), provinces, cells)

    def grid(self, grid: object) -> list[list[str]]:
        if not isinstance(grid, str):
            self.faults.append(Unusable("map-value", key="grid", example='"""..."""'))
            return []
        # A spreadsheet separates cells by tabs, and leaves the sea empty.
        pasted = bool(re.search(r"\S *\t", grid)) and not re.search(r"\S +\S", grid)
        lines = grid.strip("\r\n").splitlines()
        if pasted:
            rows = [[word.strip() or SEA for word in line.split("\t")] for line in lines]
        else:
            rows = [line.split() for line in lines if line.strip()]
        if len(rows) > LARGEST or any(len(row) > LARGEST for row in rows):
            raise Unusable("map-too-large", largest=LARGEST)
        if rows and not pasted:
            usual = Counter(map(len, rows)).most_common(1)[0][0]
            self.faults += [
                Unusable("map-ragged", row=number, found=len(row), usual=usual)
                for number, row in enumerate(rows, 1)
                if len(row) != usual
            ]
        return rows

    def land(self, rows: list[list[str]], codes: list[str]) -> Iterator[tuple[Position, str, bool]]:
        known = set(map(fold, codes))
        for row, words in enumerate(rows, 1):
            for column, word in enumerate(words, 1):
                at, code = Position.at(column, row), fold(word.removesuffix("="))
                if code in known:
                    yield at, code, word.endswith("=")
                elif word != SEA and codes:
                    problem = Unusable("map-code", cell=at, row=row, column=column, word=word)
                    self.blame(problem, [], [at])

    def province(
        self, code: str, table: object, own: dict[Position, bool]
    ) -> tuple[Province, list[Cell]] | None:
        where = f"provinces.{code}."
        if not isinstance(table, dict):
            self.faults.append(Unusable("map-value", key=where[:-1], example=f"[{where[:-1]}]"))
            return None
        self.unknown_keys(table, where, ["name", "duchy", "capital", "at", "city"])
        names, duchy, capital = (self.names(table, where, k) for k in ("name", "duchy", "capital"))
        if not isinstance(table.get("city", False), bool):
            self.faults.append(Unusable("map-value", key=f"{where}city", example="true"))
        self.faults += [Unusable("name-like-cell", name=n) for n in capital if coordinates(n)]
        at = self.capital_cell(code, names, table.get("at"), own)
        if not (names and duchy and capital):
            return None
        at = at or Position(capital[0])
        terrain = {cell: Terrain.ROAD if road else Terrain.FIELD for cell, road in own.items()}
        terrain[at] = Terrain.CITY if table.get("city") else Terrain.CASTLE
        cells = [Cell(cell, names[0], kind) for cell, kind in terrain.items()]
        return Province(names[0], names, duchy, capital, duchy[0], at), cells

    def capital_cell(
        self, code: str, names: tuple[str, ...], typed: object, own: dict[Position, bool]
    ) -> Position | None:
        province = f"{names[0]} ({code})" if names else code
        if typed is None:
            if own:
                self.faults.append(Unusable("map-no-at", province=province, cell=next(iter(own))))
            return None
        if not isinstance(typed, str):
            self.faults.append(Unusable("map-value", key=f"{province}: at", example='"C3"'))
            return None
        xy = coordinates(typed.strip())
        at = Position.at(*xy) if xy and min(xy) > 0 else None
        if at in own:
            return at
        self.blame(Unusable("map-at", province=province, cell=typed), [code], [at] if at else [])
        return None

    def names(self, table: Toml, where: str, key: str) -> tuple[str, ...]:
        value = table.get(key)
        names = value if isinstance(value, list) else [value]
        if not names or not all(isinstance(name, str) for name in names):
            self.faults.append(Unusable("map-value", key=where + key, example='"Paris"'))
            return ()
        self.require_few(names)
        try:
            return tuple(dict.fromkeys(map(NEW_NAME.read, names)))
        except Unusable as fault:
            self.faults.append(Unusable("map-name", key=where + key, **fault.facts))
            return ()

    def fortress(self, document: Toml, key: str, provinces: list[Province]) -> Position:
        capitals = {name: p.capital for p in provinces for name in p.capital_names}
        if wanted := self.names(document, "", key):
            keys = set(map(fold, wanted))
            for name, at in capitals.items():
                if fold(name) in keys:
                    return at
            near = near_names(wanted[0], capitals)
            self.faults.append(Unusable("map-fortress", near, key=key, name=wanted[0]))
        return Position("")

    def unknown_keys(self, table: Toml, where: str, known: list[str]) -> None:
        for key in table:
            if key not in known:
                near = near_names(key, known) if len(self.faults) < MOST_FAULTS else []
                self.faults.append(Unusable("map-key", near, key=where + key, known=known))

    def require_few(self, spellings: Sequence[object]) -> None:
        if len(spellings) > self.most_spellings:
            name = str(spellings[0])[:NAME_LENGTH]
            raise Unusable("map-spellings", name=name, most=self.most_spellings)

    def repeats(self, spellings: dict[str, tuple[str, ...]]) -> None:
        users: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for code, names in spellings.items():
            for name in names:
                users[fold(name)][code] = name
        for spelled in users.values():
            if len(spelled) > 1:
                self.blame(Unusable("map-twice", name=[*spelled.values()][-1]), list(spelled))

    def rival_cities(self, provinces: dict[str, Province], cells: list[Cell]) -> None:
        cities = {cell.id for cell in cells if cell.terrain is Terrain.CITY}
        seats: defaultdict[str, dict[str, Position]] = defaultdict(dict)
        for code, province in provinces.items():
            if province.capital in cities:
                seats[province.duchy][code] = province.capital
        for duchy, rivals in seats.items():
            if len(rivals) > 1:
                self.blame(Unusable("map-cities", duchy=duchy), list(rivals), [*rivals.values()])

    def share_duchy_names(self, provinces: list[Province]) -> list[Province]:
        """A duchy's other spellings need be given only once, in any of its provinces."""
        duchies: dict[str, dict[str, str]] = {}
        for province in provinces:
            spellings = {fold(name): name for name in province.duchy_names}
            known = next((duchies[key] for key in spellings if key in duchies), {})
            for key, name in spellings.items():
                known.setdefault(key, name)
                duchies[key] = known
            self.require_few(list(known.values()))
        shared = [tuple(duchies[fold(province.duchy)].values()) for province in provinces]
        return [
            p.replace(duchy=n[0], duchy_names=n) for p, n in zip(provinces, shared, strict=True)
        ]
