"""What buttons do. A press fits in Discord's 100-character id, so it outlives any restart."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.engine.sides import Side

ANY_GAME = 0
"""For a form that had to be opened before the game could be looked up."""


class Press(BaseModel):
    model_config = ConfigDict(frozen=True)

    tag: ClassVar[str]
    game: int

    def encode(self) -> str:
        return ":".join([self.tag, *map(str, vars(self).values())])


class Timely(Press):
    """A press that is stale once the game has changed."""

    revision: int


class Why(Press):
    tag = "why"
    number: int


class LogPage(Press):
    tag = "log"
    page: int = 1
    only_marked: int = 0


class OpenMenu(Press):
    tag = "menu"


class ShowQuestion(Press):
    tag = "status"


class AskUndo(Press):
    tag = "undo"


class CancelOrder(AskUndo, Timely):
    """Stale once the game has moved on, so that it never undoes a later order."""

    tag = "cancel"


class Confirm(Timely):
    """Accept the result."""

    tag = "confirm"


class OpenAmend(Timely):
    tag = "amend"


class AmendHarm(Timely):
    """A menu's choice of the wounds or damage with this index."""

    tag = "harm"

    harm: int


class Keep(Press):
    """Keep the corrections of one journal entry with the presser's saved army."""

    tag = "keep"
    number: int


class HistoryPage(Press):
    tag = "history"
    page: int
    player: int
    """Whose games to list, or 0 for everybody's."""


class Report(Press):
    tag = "report"


class Export(Press):
    tag = "export"


class Join(Press):
    tag = "join"
    side: Side


class TakeSample(Press):
    tag = "sample"


class PasteList(Press):
    """Opens a form. Its text comes back with the press."""

    tag = "paste"
    side: str = ""


class HeldPaste(Press):
    """About a paste that filled its form, and is held."""

    side: str
    held: str
    """The digest of its text."""


class PasteRest(HeldPaste):
    """Opens a form for what follows."""

    tag = "rest"


class EndPaste(HeldPaste):
    tag = "whole"


class ListPress(Press):
    """About the list that a side has brought."""

    side: Side


class ShowList(ListPress):
    """Show it again, with its questions."""

    tag = "list"


class ListEditPress(ListPress):
    """Stale once the list has changed."""

    roster: str
    """The digest of the list that it was drawn for."""


class AnswerList(ListEditPress):
    """A menu's choice for one question about a list."""

    tag = "settle"
    question: int


class TypeStats(ListPress):
    """Opens a form for the stats that the list lacks."""

    tag = "stats"


class TakeBackEdit(ListEditPress):
    tag = "back"


class ReplaceSaved(ListEditPress):
    """Save it in place of another list of its name."""

    tag = "replace"


class LoadForList(ListPress):
    """Load the community's data for an army, and match a side's list again."""

    tag = "load"
    army: str = ""
    """Empty for a menu of the game's armies."""


class TypeCards(Press):
    """Opens a form for the library, which needs no game."""

    tag = "cards"


class FirstGame(Press):
    """Opens a game of this kind, with sample armies."""

    tag = "first"
    kind: str


class Start(Press):
    tag = "start"


class Browse(Timely):
    """A step of "What can I do?". Units and actions go by short digests of their names."""

    tag = "browse"
    unit: str = ""
    action: str = ""
    page: int = 0


class Do(Timely):
    """Give the order with this digest, from among those that are legal."""

    tag = "do"
    order: str
    from_menu: int = 0
    unit: str = ""
    """The digest of the unit whose orders to look through first."""


class FormPress(Timely):
    side: Side
    page: int = 0


class Fill(FormPress):
    """Set one field: to this option, or if that is -1, to what a select menu sends."""

    tag = "fill"
    field: int
    option: int = -1


class TypeIn(FormPress):
    """Opens a form for one field. Its text comes back with the press."""

    tag = "type"
    field: int
    dice: int = 0


class TypeLine(TypeIn):
    """Its text takes the place of the whole form."""

    tag = "line"


class TurnPage(FormPress):
    tag = "page"


class Submit(FormPress):
    tag = "submit"


class AnswerAlways(FormPress):
    """Give the game's standing answer with this index, to this question too.

    Buttons outlive releases, so a game's standing answers keep their places.
    """

    tag = "always"
    answer: int


class TakeOffer(Timely):
    tag = "offer"
    offer: int
    accept: int = 1


_KINDS: tuple[type[Press], ...] = (
    *(Why, OpenMenu, ShowQuestion, AskUndo, Join, TakeSample, PasteList, TypeCards, Start),
    *(Browse, Do, Fill, TypeIn, TurnPage, Submit, AnswerAlways, CancelOrder, TakeOffer),
    *(LogPage, FirstGame, PasteRest, EndPaste, ShowList, AnswerList, TakeBackEdit, LoadForList),
    *(Confirm, Keep, HistoryPage, Report, Export, ReplaceSaved, OpenAmend, AmendHarm),
    *(TypeLine, TypeStats),
)


def decode_press(text: str) -> Press | None:
    tag, *values = text.split(":")
    for kind in _KINDS:
        if kind.tag == tag and len(values) == len(kind.model_fields):
            try:
                return kind.model_validate(dict(zip(kind.model_fields, values, strict=True)))
            except ValidationError:
                return None
    return None
