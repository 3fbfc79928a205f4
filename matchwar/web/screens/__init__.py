"""The screens. Each is a module whose `show` turns a visit into HTML."""

SCREENS = {
    "about",
    "cards",
    "fight",
    "hero",
    "join",
    "journal",
    "lookup",
    "more",
    "now",
    "prisoners",
    "roll",
    "tournament",
}
