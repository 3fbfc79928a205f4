"""The screens. Each is a module whose `show` turns a visit into HTML."""

SCREENS = {
    "about",
    "board",
    "cards",
    "editor",
    "fight",
    "ground",
    "hero",
    "join",
    "journal",
    "lookup",
    "map",
    "more",
    "now",
    "photos",
    "prisoners",
    "recap",
    "roll",
    "tournament",
}
