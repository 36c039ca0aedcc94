"""The orders that bring an army to a game, change it and check it."""

from typing import Annotated

from pydantic import Field

from bot.engine.orders import CommaList, Order, Text
from bot.engine.sides import Side
from bot.rosters.pasted_text import MAX_LINE
from bot.service.options import Names, Upload

ListedUnits = Annotated[Text, Names.LISTED_UNIT, CommaList]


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
    points: Annotated[int | None, Field(ge=1, le=100_000)] = None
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
