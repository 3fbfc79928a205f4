"""The folder in the user's own settings, far from any that may be copied or shared."""

from pathlib import Path


def own_folder() -> Path:
    from platformdirs import user_config_path

    return user_config_path("matchwar", appauthor=False, roaming=True)
