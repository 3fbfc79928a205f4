"""The bundled map is fit to play on, and the example map reads."""

import re
from collections import Counter
from importlib.resources import files

import pytest

from matchwar.war.map.geography import Terrain
from matchwar.war.map.map_file import read_atlas
from tests.driver import ROOT

EXAMPLE = ROOT / "examples" / "small-map.toml"
TEXT = (files("matchwar") / "data" / "france.toml").read_text(encoding="utf-8")

REALM, COUNTIES, CELLS = read_atlas(TEXT, "france.toml")
LAND = {cell.id.xy: cell for cell in CELLS}
ROADS = {xy for xy, cell in LAND.items() if cell.terrain is not Terrain.FIELD}
SEATS = {county.capital_names[0]: county.capital.xy for county in COUNTIES}
RULED_FROM = {county.capital_names[0]: county for county in COUNTIES}
DUCHIES = {county.duchy: county.duchy_names for county in COUNTIES}


def neighbours(xy):
    x, y = xy
    return {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}


def steps_from(start, area):
    steps, queue = {start: 0}, [start]
    for here in queue:
        for there in (neighbours(here) & area) - steps.keys():
            steps[there] = steps[here] + 1
            queue.append(there)
    return steps


def in_one_piece(area):
    return steps_from(min(area), area).keys() == area


def cells_of(*counties):
    names = {county.id for county in counties}
    return {xy for xy, cell in LAND.items() if cell.province in names}


def terrain_at(capital):
    return LAND[SEATS[capital]].terrain


def test_the_map_is_large_but_fits_a_terminal():
    assert REALM.width <= 24
    assert REALM.height <= 26
    assert len(DUCHIES) >= 12
    assert len(COUNTIES) >= 45


def test_all_land_is_connected():
    assert in_one_piece(set(LAND))


def test_each_county_is_one_piece_round_its_capital():
    for county in COUNTIES:
        area = cells_of(county)
        assert 4 <= len(area) <= 12, county.id
        assert in_one_piece(area), county.id
        assert county.capital.on_grid, county.id
        assert county.capital.xy in area, county.id


def test_each_duchy_is_one_piece_with_one_city():
    for duchy in DUCHIES:
        area = cells_of(*(county for county in COUNTIES if county.duchy == duchy))
        assert in_one_piece(area), duchy
        assert [LAND[xy].terrain for xy in area].count(Terrain.CITY) == 1, duchy


def test_no_two_capitals_touch():
    seats = set(SEATS.values())
    assert [name for name, xy in SEATS.items() if neighbours(xy) & seats] == []


def test_one_road_network_reaches_every_city_and_most_castles():
    network = steps_from(SEATS["Paris"], ROADS)
    cut_off = Counter(LAND[xy].terrain for xy in ROADS - network.keys())
    assert set(cut_off) <= {Terrain.CASTLE}
    assert cut_off[Terrain.CASTLE] <= (len(COUNTIES) - len(DUCHIES)) / 4


def test_roads_are_thin_and_leave_most_land_as_field():
    assert [(x, y) for x, y in ROADS if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= ROADS] == []
    assert len(ROADS) < len(LAND) / 2


def test_every_name_is_english_then_russian():
    for county in COUNTIES:
        for names in (county.names, county.duchy_names, county.capital_names):
            assert re.fullmatch(r"[A-Za-z -]+", names[0]), names
            assert re.fullmatch(r"[А-Яа-яЁё -]+", names[1]), names


@pytest.mark.parametrize("kind", ["names", "capital_names"])
def test_no_spelling_is_used_twice(kind):
    spellings = [name.casefold() for county in COUNTIES for name in getattr(county, kind)]
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize(
    "names",
    [
        ("Anjou", "Анжу"),
        ("Lorraine", "Лотарингия"),
        ("Burgundy", "Бургундия"),
        ("Provence", "Прованс"),
        ("Brittany", "Бретань"),
    ],
)
def test_the_great_duchies_are_there(names):
    assert DUCHIES[names[0]] == names


def test_the_crown_rests_on_paris_and_reims():
    assert REALM.names == ("France", "Франция")
    assert (REALM.paris.xy, REALM.reims.xy) == (SEATS["Paris"], SEATS["Reims"])
    assert RULED_FROM["Paris"].capital_names == ("Paris", "Париж")
    assert RULED_FROM["Reims"].capital_names == ("Reims", "Реймс")
    assert terrain_at("Paris") is Terrain.CITY
    assert steps_from(SEATS["Paris"], ROADS)[SEATS["Reims"]] <= 4


@pytest.mark.parametrize(
    ("duchy", "city"), [("Burgundy", ("Dijon", "Дижон")), ("Anjou", ("Angers", "Анжер"))]
)
def test_a_duchy_has_its_own_city(duchy, city):
    county = RULED_FROM[city[0]]
    assert (county.duchy, county.capital_names) == (duchy, city)
    assert terrain_at(city[0]) is Terrain.CITY


def test_nevers_is_a_burgundian_castle_that_can_be_surrounded():
    nevers = RULED_FROM["Nevers"]
    assert nevers.names == nevers.capital_names == ("Nevers", "Невер", "Нэвэр")
    assert nevers.duchy == "Burgundy"
    assert terrain_at("Nevers") is Terrain.CASTLE
    assert neighbours(SEATS["Nevers"]) <= LAND.keys()


@pytest.mark.parametrize(
    ("axis", "towns"),
    [
        pytest.param(0, "Quimper Rennes Angers Orleans Nevers Dijon Strasbourg", id="eastward"),
        pytest.param(0, "Cherbourg Caen Rouen Paris Reims Metz", id="eastward in the north"),
        pytest.param(0, "Bayonne Toulouse Montpellier Aix Nice", id="eastward in the south"),
        pytest.param(1, "Lille Amiens Paris Orleans Nevers Clermont Toulouse", id="southward"),
        pytest.param(1, "Caen Angers Poitiers Bordeaux Bayonne", id="southward in the west"),
        pytest.param(1, "Metz Nancy Dijon Lyon Avignon Aix", id="southward in the east"),
    ],
)
def test_towns_lie_in_their_true_order(axis, towns):
    places = [SEATS[town][axis] for town in towns.split()]
    assert places == sorted(set(places))


def test_the_example_map_reads_and_shows_every_feature():
    realm, provinces, cells = read_atlas(EXAMPLE.read_text(encoding="utf-8"), EXAMPLE.name)
    assert (realm.width, realm.height) == (6, 4)
    assert Counter(province.capital.on_grid for province in provinces) == {True: 4, False: 1}
    assert {cell.terrain for cell in cells} == set(Terrain)
