"""Keys that are sound in themselves, but that play would ignore where they stand."""

from collections.abc import Iterator, Sequence

from bot.games.opr.schema.amounts import Quantity
from bot.games.opr.schema.clauses import Action, Aim, Basic, OprClause, Power, Rule, Spell
from bot.games.opr.schema.effects import Deal, GiveModifier, OnNatural, Trigger
from bot.games.opr.schema.vocabulary import Check, Condition, Moment
from bot.packs.faults import ClauseFault, KeyPath

Parts = Sequence[tuple[KeyPath, object]]

_AMOUNT_KEYS = ("by", "to", "amount", "ap", "heal", "targets")
_RATINGS = (Quantity.RATING, Quantity.MINUS_RATING)
_CAST_TOTALS = (Check.CAST_AT_LEAST, Check.CAST_AT_MOST)


def idle_keys(clause: OprClause, parts: Parts) -> Iterator[ClauseFault]:
    by_path = dict(parts)
    for path, part in parts:
        for key, message in _idle_in(part):
            yield ClauseFault(clause.id, (*path, key) if key else path, message)
        if path and path[-1] in _AMOUNT_KEYS and part in _RATINGS and not _has_rating(path):
            message = "X is a special rule's rating, and there is none here. Write a number."
            yield ClauseFault(clause.id, path, message)
        if isinstance(part, Condition) and part.check in _CAST_TOTALS:
            holder = by_path[path[:-2]]
            if not (isinstance(holder, Trigger) and holder.when is Moment.CAST):
                yield ClauseFault(clause.id, path, "Only “when: cast” knows the casting total.")


def _has_rating(path: KeyPath) -> bool:
    """A rule's rating reaches its effects and steps, but not what those give or cost."""
    keys = [key for key in path if isinstance(key, str)]
    steps_at = next((at for at, key in enumerate(keys) if key in ("do", "does")), len(keys))
    return keys[0] == "rule" and "then" not in keys and "effects" not in keys[steps_at:]


def _idle_in(part: object) -> Iterator[tuple[str, str]]:
    """Each idle key of one part, with the reason."""
    match part:
        case Deal(deal="wounds") if part.ap:
            yield "ap", "Wounds are never blocked, so AP does nothing. Remove it, or deal hits."
        case OnNatural(gives="reroll") if part.by != 1:
            yield "by", "A die is re-rolled only once. Remove this."
        case GiveModifier(modifier=0):
            yield "modifier", "A modifier of 0 does nothing. Write 1 or -1."
        case Rule() if not (part.effects or part.ability or part.profile):
            yield "", "This rule does nothing. Give it effects or an ability, or leave it out."
        case Action(counts_as=Basic.PRELUDE) if part.move or part.shoot:
            message = "A prelude leaves moving and shooting to the action after it. Remove this."
            yield "move" if part.move else "shoot", message
        case Power():
            yield from _idle_in_power(part)


def _idle_in_power(power: Power) -> Iterator[tuple[str, str]]:
    if power.target is Aim.SELF:
        advice = "does nothing with “target: self”. Remove it, or give another target."
        if power.range is not None:
            yield "range", f"A range {advice}"
        if power.targets != 1:
            yield "targets", f"A number of targets {advice}"
    if isinstance(power, Spell) and power.stand_in and power.known_by:
        yield "stand_in", "A faction's own spell is never a stand-in. Remove this or known_by."
