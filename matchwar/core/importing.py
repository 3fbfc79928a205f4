"""What the imports of both games have in common."""

from typing import Any

from pydantic import BaseModel

from matchwar.core.world import World


class Imported(BaseModel, defer_build=True):
    rows: list[Any]
    ignored: list[str]
    """The headers of the columns that were left out."""

    def acknowledge(self, world: World) -> None:
        if self.ignored:
            world.tell("columns-ignored", headers=self.ignored)
        world.answer["imported"] = len(self.rows)
