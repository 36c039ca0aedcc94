"""Army Forge's "Share as File". It has only ids for its units, so it can't be played."""

from pydantic import Field, JsonValue

from bot.rosters.faults import checking
from bot.rosters.json_files import Exported, Many
from bot.rosters.model import UNNAMED, Name, Points, RosterError
from bot.rosters.opr.model import OprRoster

_REFUSAL = f"This is a saved list (“Share as File”), which holds no stats. {OprRoster.how_to_send}"


class _Contents(Exported):
    name: Name = UNNAMED
    model_count: Points | None = None
    units: Many[Exported] = Field(default_factory=list)


class SavedList(Exported):
    list_points: Points | None = None
    contents: _Contents = Field(alias="list")


class OnlyIds(RosterError):
    """The refusal of a saved list, with the little that it does say."""

    def __init__(self, saved: SavedList) -> None:
        super().__init__(saved)
        self.saved = saved

    def __str__(self) -> str:
        return _REFUSAL


def refuse_saved_list(data: JsonValue) -> None:
    if isinstance(data, dict) and isinstance(data.get("list"), dict):
        with checking("This saved list", OprRoster.how_to_send):
            raise OnlyIds(SavedList.model_validate(data))
