"""Why an order may not be given."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.rulings import Source


class Weight(Enum):
    SEQUENCE = auto()
    """Out of turn or out of order. With loose tracking it is only noted."""
    RULE = auto()
    """Against a rule. The opponent may allow it."""
    MEANINGLESS = auto()
    """There is nothing to resolve, so nobody can allow it."""


@dataclass(frozen=True)
class Objection:
    text: str
    weight: Weight
    source: Source | None = None

    def blocks(self, loose: bool) -> bool:
        return not (loose and self.weight is Weight.SEQUENCE)

    def __str__(self) -> str:
        return f"{self.text} ({self.source})" if self.source else self.text


def out_of_sequence(text: str, source: Source) -> Objection:
    return Objection(text, Weight.SEQUENCE, source)


def against_rule(text: str, source: Source) -> Objection:
    return Objection(text, Weight.RULE, source)


def meaningless(text: str) -> Objection:
    return Objection(text, Weight.MEANINGLESS)
