"""The screens. Each is a module whose `show` turns a visit into HTML."""

SCREENS = {
    "fight",
    "join",
    "journal",
    "more",
    "now",
}
