"""The messages of this chapter: its commands, what happens, and why it may not."""

from matchwar.wording.language import N_
from matchwar.wording.messages import Command, Group, Messages, Option
from matchwar.wording.remedies import Hint, Message, Remedy, See

MESSAGES = Messages(
    title=N_("The map"),
    groups=(
        Group("province", "провинция", N_("Provinces off the grid.")),
        Group("map", "карта", N_("Draw the map, check one or change it."), alone="show"),
    ),
    commands=(
        Command(
            "province add",
            "добавить",
            N_("Add a province off the grid."),
            N_("province add Corsica --duchy Provence --capital Bastia"),
        ),
        Command(
            "map show",
            "показать",
            N_("Draw the map."),
            N_("map show --around Paris"),
            view="war.map.chart:chart",
        ),
        Command(
            "map check",
            "проверить",
            N_("List every fault in a map file."),
            N_("map check ours.toml"),
        ),
        Command(
            "map set",
            "сменить",
            N_("Change the map, or mend it under the boxes."),
            N_("map set ours.toml"),
        ),
    ),
    options={
        "around": Option("вокруг", N_("Only the cells near this one.")),
        "radius": Option("радиус", N_("How many cells each way.")),
        "province add --duchy": Option("герцогство", N_("Its duchy, old or new.")),
        "no-picture": Option("без-снимка", N_("Remove the photograph of the sheet.")),
        "capital": Option("столица", N_("The name of its fortress.")),
        "city": Option("город", N_("The fortress is the duchy's city.")),
    },
    facts={
        "map-set": N_("The map is laid out: {provinces:provinces}."),
        "cells-unheld": N_("Left with no holder: {count:cells}."),
        "map-picture-removed": N_("The map no longer has a picture."),
        "province-added": N_("New province off the grid: {province} ({duchy}), capital {capital}."),
    },
    problems={
        "unknown-cell": N_("The map has no cell {cell}: it runs from A1 to {corner}."),
        "no-citadel": N_("{cell} is not a citadel. Only a city has one: Paris:citadel."),
        "is-sea": Message(N_("{cell} is sea."), See("map show")),
        "no-font": Message(
            N_("This computer has no font to write the names in."),
            Hint(N_("Install a common one, or use `export svg map.svg`.")),
        ),
        "no-grid": Message(N_("This map has no grid."), See("patent list")),
        "off-grid": Message(N_("{place} is off the grid."), See("patent list")),
        "map-syntax": N_(
            'Line {line} is not TOML. Write key = "value", with straight quotes, and each '
            "key or province once."
        ),
        "map-too-large": N_("A map has at most {largest} by {largest} cells."),
        "map-many-keys": N_("{file} has more keys than any map. Is it the right file?"),
        "map-spellings": N_("{name} has over {most} spellings. Keep those that you use."),
        "map-no-provinces": N_("A map needs 1 to {most} provinces, each headed [provinces.CODE]."),
        "map-value": N_("{key} is missing or mistyped. Its value looks like {example}."),
        "map-name": N_(
            '{key}: "{name}" cannot be a name. Use 1 to {longest} characters, without : , / @.'
        ),
        "map-key": N_("{key} is not a key here. These are: {known:list}."),
        "map-ragged": N_(
            "Row {row} has {found} cells, and most have {usual}. Fill the gaps with ~."
        ),
        "map-code": N_('Row {row}, column {column} ({cell}): no province has the code "{word}".'),
        "map-no-at": N_(
            '{province} is on the grid, so its capital needs a cell, such as at = "{cell}".'
        ),
        "map-at": N_(
            "{province}: the capital's cell {cell} is not one of its own. Mend its "
            "capital or the grid."
        ),
        "map-fortress": N_("{key}: no capital is called {name}."),
        "map-twice": N_("{name} is used by two provinces. Rename one."),
        "map-cities": N_("The duchy {duchy} can have only one city. Make the other a castle."),
        "name-like-cell": N_("The capital {name} would be taken for a coordinate. Rename it."),
        "map-changed": N_(
            "The campaign's map has been changed since this draft was begun. Saving the draft "
            "would overwrite that change."
        ),
        "map-in-use": N_("Boxes stand on the map, and it cannot change in this way:"),
        "map-resized": Message(
            N_(
                "The grid is {old}, and the new one is {new}. Keep its size, or first take "
                "every box off the map."
            ),
            Remedy(N_("Take it off the map"), "fix box", box=..., lift=True),
        ),
        "map-in-fight": Message(
            N_("A fight or a retreat is open at {place}. Finish it first."),
            Remedy(N_("Call the fight off"), "fix fight", cell="{cell}"),
        ),
        "map-drowns-box": Message(
            N_("{box} would be left in the sea, on {cell}. Move it."),
            Remedy(N_("Take it off the map"), "fix box", box="{box}", lift=True),
        ),
        "map-razes-citadel": Message(
            N_("{box} is in the citadel on {cell}, where there would be no city. Move it."),
            Remedy(N_("Take it off the map"), "fix box", box="{box}", lift=True),
        ),
        "map-moves-fortress": Message(
            N_("An enemy's fortress would move under {box}. Move it."),
            Remedy(N_("Take it off the map"), "fix box", box="{box}", lift=True),
        ),
        "map-mismatch": N_(
            "The new map has no match for {names}. Add these names to it, as other "
            "spellings or as provinces off the grid."
        ),
    },
)
