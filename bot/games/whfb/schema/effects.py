"""Effects: what a rule or a spell does to whoever has it."""

import re
from typing import Annotated

from pydantic import Field, PlainValidator, Tag, WithJsonSchema

from bot.engine.effects import Conditional
from bot.games.whfb.schema.vocabulary import Condition, StatWord, TraitWord
from bot.games.whfb.schema.words.core import Characteristic, Rerolled, Roll
from bot.packs.strict import Count, Name, Some, by_key
from bot.wording import listed, quoted

RATING = "X"


def _amount(value: object) -> int | str:
    text = str(value).upper()
    if re.fullmatch(r"[-+]?[0-9]{1,2}", text):
        return int(text)
    if text == RATING or re.fullmatch(r"[1-9]?D[36](\+[0-9])?", text):
        return text
    raise ValueError(f"{quoted(value)} is not an amount. Write a number, dice such as D6+1, or X.")


Amount = Annotated[
    int | str,
    PlainValidator(_amount),
    WithJsonSchema({"type": ["integer", "string"], "x-takes": "number, dice, or X for the rating"}),
]


class _Effect(Conditional[Condition]):
    pass


class Modify(_Effect):
    """Add to a number."""

    modify: StatWord
    """What to add to."""
    by: Amount
    """How much."""
    at_least: Count = 0
    """For a characteristic, the lowest to which this can bring it."""


class Multiply(_Effect):
    """Multiply a characteristic, before anything is added to it."""

    multiply: Characteristic
    """Which."""
    by: Count
    """How many times."""


class Reroll(_Effect):
    """Roll some dice again. The second result stands."""

    reroll: Some[Roll]
    """Which rolls."""
    dice: Rerolled = Rerolled.FAILURES
    """Which of their dice."""


class Fix(_Effect):
    """Give a number, or replace it."""

    fix: StatWord
    """What."""
    to: Amount
    """Its value."""


class HasTrait(_Effect):
    """Change how the built-in procedures treat the model."""

    trait: Some[TraitWord]
    """Which."""


class Grant(_Effect):
    """Give other special rules."""

    grant: Some[Name]
    """The rules, such as `Impact Hits (D6)`."""


class Cancel(_Effect):
    """Switch off some of the model's own rules, with all that only they grant."""

    cancel: Some[Name]
    """The rules."""


Effect = Annotated[
    Annotated[Modify, Tag("<modify>")]
    | Annotated[Multiply, Tag("<multiply>")]
    | Annotated[Reroll, Tag("<reroll>")]
    | Annotated[Fix, Tag("<fix>")]
    | Annotated[HasTrait, Tag("<trait>")]
    | Annotated[Grant, Tag("<grant>")]
    | Annotated[Cancel, Tag("<cancel>")],
    by_key("An effect", ("modify", "multiply", "reroll", "fix", "trait", "grant", "cancel")),
]
Effects = Annotated[Some[Effect], Field(max_length=20)]


def effect_text(effect: Effect) -> str:
    conditions = listed(condition.text for condition in effect.conditions)
    return _words(effect).replace("_", " ") + (f", if {conditions}" if conditions else "")


def _words(effect: Effect) -> str:
    match effect:
        case Modify():
            return f"{'' if str(effect.by).startswith('-') else '+'}{effect.by} {effect.modify}"
        case Multiply():
            return f"{effect.multiply} ×{effect.by}"
        case Reroll():
            return f"re-rolls {effect.dice}: {listed(effect.reroll)}"
        case Fix():
            return f"{effect.fix}: {effect.to}"
        case HasTrait():
            return listed(effect.trait)
        case Grant():
            return f"has {listed(effect.grant)}"
    return f"loses {listed(effect.cancel)}"
