"""Faults that only show once a pack's clauses are seen together, and a clause in words."""

from collections.abc import Iterator, Sequence

from bot.games.whfb.army import RuleRef
from bot.games.whfb.rulebook import Rulebook
from bot.games.whfb.schema.clauses import WhfbClause
from bot.games.whfb.schema.effects import (
    Cancel,
    Effect,
    Fix,
    Grant,
    HasTrait,
    Modify,
    Multiply,
    Reroll,
)
from bot.games.whfb.schema.vocabulary import Condition
from bot.games.whfb.schema.words.buildings import BuildingProfile
from bot.games.whfb.schema.words.core import Topic
from bot.packs.faults import ClauseFault
from bot.packs.model import Clause, Pin, PinnedClause
from bot.packs.strict import parts_of
from bot.wording import listed, quoted, suggestion


def check_rules(pin: Pin, absent: Sequence[PinnedClause]) -> Iterator[ClauseFault]:
    rules = Rulebook(pin)
    # Naming a rule that is dropped does nothing, and is no mistake.
    with_absent = (
        Rulebook(pin.model_copy(update={"clauses": [*absent, *pin.clauses]})) if absent else rules
    )
    for topic in Topic:
        if not rules.explains(topic):
            message = f"The bot always applies {quoted(topic)}, so its clause can't be dropped."
            yield ClauseFault("", (), message)
    yield from _unknown_reactions(pin, rules, with_absent)
    for clause in rules.clauses:
        for path, part in parts_of(clause):
            for name in _rules_named(part):
                if with_absent.rule(name) is None:
                    advice = suggestion(name, rules.rule_names)
                    yield ClauseFault(
                        clause.id, path, f"No clause defines {quoted(name)}. {advice}"
                    )


def _unknown_reactions(pin: Pin, rules: Rulebook, known: Rulebook) -> Iterator[ClauseFault]:
    for key in ("lost_rider", "lost_handlers"):
        rows = getattr(rules.settings, key).results
        for name in (RuleRef.parse(text).name for row in rows for text in row.gains):
            if known.rule(name) is None:
                message = f"No clause defines {quoted(name)}. {suggestion(name, rules.rule_names)}"
                yield ClauseFault(pin.set_by[key], ("set",), message)


def _rules_named(part: object) -> list[str]:
    match part:
        case Grant():
            return [RuleRef.parse(text).name for text in part.grant]
        case Cancel():
            return list(part.cancel)
        case BuildingProfile():
            return list(part.rules)
        case Condition() if part.rule:
            return [part.rule]
    return []


def describe(clause: Clause) -> list[str]:
    assert isinstance(clause, WhfbClause)
    lines = []
    if building := clause.building:
        lines.append(", ".join([f"T{building.toughness} W{building.wounds}", *building.rules]))
    if clause.rule and (missile := clause.rule.missile):
        lines += [f'range: {missile.range}"', f"Strength: {missile.strength or 'as its user'}"]
    for effect in (*clause.effects, *(clause.rule.effects if clause.rule else ())):
        conditions = listed(condition.text for condition in effect.conditions)
        lines.append(
            _words(effect).replace("_", " ") + (f", if {conditions}" if conditions else "")
        )
    return lines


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
