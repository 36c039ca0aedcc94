"""The orders that the service handles itself, and the table of all commands."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import Annotated, get_args

from pydantic import BaseModel, Field, JsonValue, ValidationError
from pydantic.fields import FieldInfo

from bot.engine import orders as play
from bot.engine.orders import CommaList, Order, Text
from bot.engine.sides import Side
from bot.errors import RefereeError
from bot.rosters.model import MAX_BYTES
from bot.rosters.pasted_text import MAX_LINE
from bot.service.people import Person, Role

MAX_UPLOAD_BYTES = MAX_BYTES


class Names(Enum):
    """Marks an option for autocomplete."""

    PACK = auto()
    OWN_PACK = auto()
    SCENARIO = auto()
    OPTION = auto()
    SAMPLE = auto()
    STANDING_ANSWER = auto()
    UNIT = auto()
    LISTED_UNIT = auto()
    RULE = auto()
    CLAUSE = auto()
    SETTING = auto()
    SETTING_VALUE = auto()
    MOMENT = auto()


class Tracking(StrEnum):
    STRICT = "strict"
    LOOSE = "loose"


class Answers(StrEnum):
    OWNER = "owner"
    ANYONE = "anyone"


class DiceMode(StrEnum):
    BOT = "bot"
    MANUAL = "manual"


class Upload(BaseModel):
    name: str
    content: bytes


ListedUnits = Annotated[Text, Names.LISTED_UNIT, CommaList]
PackName = Annotated[Text, Names.PACK]
Page = Annotated[int, Field(ge=1, le=10_000)]


class NewGame(Order):
    """Open a game in this channel. You take the red side."""

    command = "game new"

    pack: PackName = ""
    """The rules to play by. Left out, the server's default."""
    scenario: Annotated[Text, Names.SCENARIO] = ""
    """How the game is won, if not in the pack's usual way."""
    without: Annotated[Text, Names.OPTION, CommaList] = ""
    """Optional rules to switch off, with commas between them."""
    tracking: Tracking = Tracking.STRICT
    """Loose only notes orders that are out of turn."""
    answers: Answers = Answers.OWNER
    """Anyone lets either player answer for the other, as at a live table."""
    dice: DiceMode = DiceMode.BOT
    """Manual asks you to type the faces of real dice."""


class JoinGame(Order):
    """Take a side in this channel's game. One person may take both."""

    command = "game join"

    side: Side | None = None
    """Left out, the side that is free."""


class StartGame(Order):
    """Start the game, once both sides have an army."""

    command = "game start"


class SetGame(Order):
    """Change how this game is run, if the opponent agrees."""

    command = "game set"

    tracking: Tracking | None = None
    """Loose only notes orders that are out of turn."""
    answers: Answers | None = None
    """Anyone lets either player answer for the other."""
    dice: DiceMode | None = None
    """Manual asks you to type the faces of real dice."""


class Always(Order):
    """Give a standing answer, so that the game doesn't wait for you."""

    command = "game always"

    answer: Annotated[Text, Names.STANDING_ANSWER] = ""
    """What to answer from now on. Left out, your standing answers are shown."""
    side: Side | None = None
    """Only if you play both sides. Left out, both."""


class Concede(Order):
    """Give up, so that the other side wins."""

    command = "game concede"

    side: Side | None = None
    """Only if you play both sides."""


class EndGame(Order):
    """End the game with no result. A moderator can end one that was abandoned."""

    command = "game end"


class HandSide(Order):
    """Moderators: hand a side to another player."""

    command = "game hand"

    side: Side
    """The side."""
    player: Person
    """Who takes it over."""


class ShowLog(Order):
    """List this game's rulings and corrections."""

    command = "game log"

    page: Page = 1
    """Page 1 is the latest."""


class ShowStatus(Order):
    """Show the summary, and the open question if there is one."""

    command = "status"


class ShowUnit(Order):
    """Show a unit's models, weapons, rules and conditions."""

    command = "unit"

    name: Annotated[Text, Names.UNIT]
    """The unit."""


class ImportArmy(Order):
    """Bring your army list, as a file or pasted into a form."""

    command = "army import"

    file: Upload | None = None
    """From Army Forge, BattleScribe or New Recruit, or typed. Left out, a form opens."""
    side: Side | None = None
    """Only if you play both sides."""


class SampleArmy(Order):
    """Play with one of the sample armies."""

    command = "army sample"

    name: Annotated[Text, Names.SAMPLE] = ""
    """Left out, one that the other side isn't using."""
    side: Side | None = None
    """Only if you play both sides."""


class AddUnit(Order):
    """Add one typed unit to your Warhammer army, before the game starts."""

    command = "army add"

    unit: Annotated[str, Field(max_length=MAX_LINE)]
    """20 Spearmen, 120 pts, M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, Core, Spear, 5 wide"""
    side: Side | None = None
    """Only if you play both sides."""


class EditArmy(Order):
    """Mark Main units, allies or the General in your Warhammer army, or take units out."""

    command = "army edit"

    main: ListedUnits = ""
    """All the Main units, with commas between them, or “none”."""
    contingent: ListedUnits = ""
    """All the units of the allied contingent, or “none”."""
    general: Annotated[Text, Names.LISTED_UNIT] = ""
    """The character who leads the army, or its contingent."""
    book: Text = ""
    """The army book, such as Empire."""
    allies: Text = ""
    """The contingent's army book."""
    points: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """The size of game that you agreed."""
    remove: ListedUnits = ""
    """Units to take out."""
    side: Side | None = None
    """Only if you play both sides."""


class CheckArmy(Order):
    """Check an army against the rules for choosing one. It never stops a game."""

    command = "army check"

    side: Side | None = None
    """Left out, your own."""


class Undo(Order):
    """Take back the last order, or cancel one that is waiting. You see a preview first."""

    command = "undo"


class ShowRule(Order):
    """Look up a rule, as this game plays it."""

    command = "rule"

    name: Annotated[Text, Names.RULE]
    """The rule, action or spell."""


class Help(Order):
    """How to play, and what to do next."""

    command = "help"


class Roll(Order):
    """Roll dice that belong to no game."""

    command = "roll"

    dice: Text
    """Such as 2D6+1, d3, or 10d6 4+ to count successes."""


class ListPacks(Order):
    """List the rule packs that this server can play."""

    command = "pack list"


class ShowPack(Order):
    """Show what is in a pack."""

    command = "pack show"

    pack: PackName = ""
    """Left out, this channel's pack."""


class DiffPacks(Order):
    """Show how a pack differs from another."""

    command = "pack diff"

    pack: PackName
    """The pack to look at."""
    against: PackName = ""
    """Left out, what it extends."""


class ReloadPacks(Order):
    """Moderators: reread the host's packs. Running games keep their rules."""

    command = "pack reload"


class UploadPack(Order):
    """Moderators: add or replace a pack of this server's own."""

    command = "pack upload"

    file: Upload
    """The pack, as one YAML file."""


class DownloadPack(Order):
    """Get a pack's YAML."""

    command = "pack download"

    pack: PackName
    """The pack."""


class RemovePack(Order):
    """Moderators: remove a pack of this server's own. Running games keep their rules."""

    command = "pack remove"

    pack: Annotated[Text, Names.OWN_PACK]
    """The pack."""


class SetValue(Order):
    """Moderators: change one value, in this server's own pack."""

    command = "pack set"

    setting: Annotated[Text, Names.SETTING]
    """What to change."""
    value: Annotated[Text, Names.SETTING_VALUE]
    """Its new value."""
    pack: PackName = ""
    """The rules to change. Left out, this channel's."""


class DropClause(Order):
    """Moderators: switch a rule off, in this server's own pack."""

    command = "pack drop"

    clause: Annotated[Text, Names.CLAUSE]
    """The rule."""
    restore: bool = False
    """Switch a dropped rule back on instead."""
    pack: PackName = ""
    """The rules to change. Left out, this channel's."""


class AddNote(Order):
    """Moderators: add a house rule in words, shown at a moment of the game."""

    command = "pack note"

    text: Annotated[str, Field(min_length=1, max_length=700)]
    """The rule."""
    moment: Annotated[Text, Names.MOMENT]
    """When rulings show it."""
    pack: PackName = ""
    """The rules to change. Left out, this channel's."""


class ApplyPack(Order):
    """Moderators: move this channel's game to the current rules. You see the difference first."""

    command = "pack apply"

    pack: PackName = ""
    """Left out, the game's own pack, with this server's changes to it."""


class Configure(Order):
    """Moderators: show or change this server's settings."""

    command = "config"

    default_pack: PackName = ""
    """The rules for a new game that names none."""
    moderator_role: Role | None = None
    """Its members moderate the referee. Choose @everyone to have no such role."""


GROUPS = {
    "game": "Open, join, run and end this channel's game.",
    "army": "Bring an army to this channel's game.",
    "pack": "See and change the rules.",
}

_ORDERS: tuple[type[Order], ...] = (
    *(NewGame, JoinGame, StartGame, SetGame, Always, Concede, EndGame, HandSide, ShowLog),
    *(ShowStatus, ShowUnit, ImportArmy, SampleArmy, AddUnit, EditArmy, CheckArmy),
    *(
        play.Next,
        play.Move,
        play.Shoot,
        play.Charge,
        play.Fight,
        play.Sight,
        play.Cast,
        play.Command,
    ),
    *(play.TakeTest, play.Act, play.Adjust, Undo),
    *(Help, ShowRule, Roll),
    *(ListPacks, ShowPack, DiffPacks, ReloadPacks, UploadPack, DownloadPack, RemovePack),
    *(SetValue, DropClause, AddNote, ApplyPack, Configure),
)
COMMANDS = {order.command: order for order in _ORDERS}


def option_kind(field: FieldInfo) -> type:
    """An option's type, whether or not it may be left out."""
    kinds: tuple[type, ...] = get_args(field.annotation) or (field.annotation or str,)
    return kinds[0]


def build_order(kind: type[Order], options: Mapping[str, object]) -> Order:
    try:
        return kind.model_validate(options)
    except ValidationError as error:
        problem = error.errors()[0]
        option = str(problem["loc"][0]).rstrip("_")
        if problem["type"] == "missing":
            raise RefereeError(f"/{kind.command} needs “{option}”.") from None
        raise RefereeError(f"/{kind.command}, {option}: {problem['msg']}.") from None


class StoredOrder(BaseModel):
    """An order that waits: for an answer, a confirmation or the opponent's consent."""

    command: str
    options: dict[str, JsonValue]

    @classmethod
    def of(cls, order: Order) -> "StoredOrder":
        options = order.model_dump(mode="json", exclude_defaults=True)
        return cls(command=order.command, options=options)

    def restore(self) -> Order:
        kinds: dict[str, type[Order]] = {**COMMANDS, play.Begin.command: play.Begin}
        return kinds[self.command].model_validate(self.options)
