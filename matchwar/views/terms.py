"""Single words: counted nouns, months, and the keywords that rules and commands use."""

from matchwar.views.language import N_, plural

NOUNS = {
    "prisoners": plural("{n} prisoner", "{n} prisoners"),
    "kills": plural("{n} kill", "{n} kills"),
    "wins": plural("{n} win", "{n} wins"),
    "matches": plural("{n} match", "{n} matches"),
    "unnamed": plural(
        "{n} unnamed match",
        "{n} unnamed matches",
    ),
    "pairs": plural("{n} pair", "{n} pairs"),
    "doubles": plural(
        "{n} double death",
        "{n} double deaths",
    ),
    "volunteers": plural("{n} volunteer", "{n} volunteers"),
    "provinces": plural("{n} province", "{n} provinces"),
    "moves": plural("{n} move", "{n} moves"),
    "entries": plural("{n} entry", "{n} entries"),
    "rows": plural("{n} row", "{n} rows"),
}

MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)

TERMS = {
    # A hero's state
    "free": N_("free"),
    "prisoner": N_("prisoner"),
    "volunteer": N_("volunteer"),
    "dead": N_("fallen"),
    # Stages and terrain
    "field": N_("field"),
    "walls": N_("walls"),
    "streets": N_("streets"),
    "inside": N_("fight inside"),
    "citadel-walls": N_("citadel walls"),
    "citadel-streets": N_("citadel streets"),
    "road": N_("road"),
    "castle": N_("castle"),
    "city": N_("city"),
    "citadel": N_("citadel"),
    "north": N_("north"),
    "south": N_("south"),
    "east": N_("east"),
    "west": N_("west"),
    # Grades
    "narrow": N_("a narrow win"),
    "decisive": N_("a decisive win"),
    "rout": N_("a rout"),
    # What a command takes
    "BOX": N_("BOX"),
    "CELL": N_("CELL"),
    "COMMAND": N_("COMMAND"),
    "DATE": N_("DATE"),
    "DIRECTION": N_("DIRECTION"),
    "DIRECTION,...": N_("DIRECTION,..."),
    "LAND": N_("LAND"),
    "LITRES": N_("LITRES"),
    "PLAYER,...": N_("PLAYER,..."),
    "DUCHY": N_("DUCHY"),
    "ENTRY": N_("ENTRY"),
    "FILE": N_("FILE"),
    "FOLDER": N_("FOLDER"),
    "FORCE": N_("FORCE"),
    "HERO": N_("HERO"),
    "HERO[:HERO]": N_("HERO[:HERO]"),
    "N": N_("N"),
    "NAME": N_("NAME"),
    "NAME[:KILLS]": N_("NAME[:KILLS]"),
    "PLAYER": N_("PLAYER"),
    "PROVINCE": N_("PROVINCE"),
    "RULE": N_("RULE"),
    "SCORE": N_("SCORE"),
    "STAGE": N_("STAGE"),
    "TEXT": N_("TEXT"),
    "VALUE": N_("VALUE"),
    "WHO": N_("WHO"),
    "WORD": N_("WORD"),
}
