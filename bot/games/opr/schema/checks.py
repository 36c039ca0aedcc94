"""Faults that only show once a pack's clauses are seen together."""

from collections.abc import Iterator

from bot.engine.dice import DiceExpression
from bot.games.opr.rulebook import Rulebook
from bot.games.opr.schema.clauses import ANY_RULE, Basic, OprClause
from bot.games.opr.schema.effects import Cancel, Deal, Give, Grant, IgnoreWounds, rule_named
from bot.games.opr.schema.settings import MAX_MARKERS
from bot.games.opr.schema.vocabulary import Condition, Topic
from bot.packs.faults import ClauseFault, KeyPath
from bot.packs.model import Pin
from bot.packs.strict import parts_of
from bot.wording import folded, quoted, suggestion

MOST_DEFINED = {"effects": 50, "action": 20, "spell": 500, "command": 25, "cover": 5}


def check_rules(pin: Pin) -> Iterator[ClauseFault]:
    rules = Rulebook(pin)
    yield from _essentials(rules, pin)
    yield from _too_many(rules)
    for clause in rules.clauses:
        yield from _named_rules(rules, clause)
        yield from _empty_rule(clause)
        yield from _endless_grants(rules, clause)


def _essentials(rules: Rulebook, pin: Pin) -> Iterator[ClauseFault]:
    for topic in Topic:
        if not any(clause.explains is topic for clause in rules.clauses):
            message = f"The bot always applies {quoted(topic)}, so its clause can't be dropped."
            yield ClauseFault("", (), message)
    actions = [each.body for each in rules.actions.values()]
    if not any(action.counts_as is Basic.RECOVER for action in actions):
        yield ClauseFault("", (), "Shaken units need an action that counts as recover. Keep one.")
    markers = rules.settings.markers
    dice = (
        DiceExpression(0, 6, markers) if isinstance(markers, int) else DiceExpression.parse(markers)
    )
    if dice.count + dice.bonus < 1 or dice.count * dice.sides + dice.bonus > MAX_MARKERS:
        message = f"A game needs 1 to {MAX_MARKERS} markers."
        yield ClauseFault(pin.set_by["markers"], ("set", "markers"), message)


def _too_many(rules: Rulebook) -> Iterator[ClauseFault]:
    for key, most in MOST_DEFINED.items():
        defining = [clause for clause in rules.clauses if getattr(clause, key)]
        if len(defining) > most:
            message = f"At most {most} clauses can have this key, over all layers. Remove some."
            yield ClauseFault(defining[-1].id, (key,), message)


def _named_rules(rules: Rulebook, clause: OprClause) -> Iterator[ClauseFault]:
    is_pattern = clause.rule is not None and ANY_RULE in (clause.rule.name or "")
    for path, text, is_given in _mentions(clause):
        if is_pattern and ANY_RULE in text:
            continue
        name = rule_named(text).name
        known = rules.rule(name)
        if known is None:
            advice = suggestion(name, rules.rule_names)
            yield ClauseFault(clause.id, path, f"No clause defines {quoted(name)}. {advice}")
        elif is_given and known.body.profile:
            message = f"{known.name} is part of a model's profile, so it can't be given in play."
            yield ClauseFault(clause.id, path, message)


def _mentions(clause: OprClause) -> Iterator[tuple[KeyPath, str, bool]]:
    """Each rule that the clause names: where, which, and whether it hands that rule out."""
    for path, part in parts_of(clause):
        match part:
            case Grant():
                yield (*path, "grant"), part.grant, True
            case Give():
                yield from (((*path, "rules"), name, True) for name in part.rules)
            case Deal():
                yield from (((*path, "with"), name, True) for name in part.rules)
            case Cancel():
                yield (*path, "cancel"), part.cancel, False
            case IgnoreWounds() if part.instead_of:
                yield (*path, "instead_of"), part.instead_of, False
            case Condition() if part.rule:
                yield path, part.rule, False


def _empty_rule(clause: OprClause) -> Iterator[ClauseFault]:
    rule = clause.rule
    if rule and not (rule.effects or rule.ability or rule.profile):
        message = "This rule does nothing. Give it effects or an ability, or leave it out."
        yield ClauseFault(clause.id, ("rule",), message)


def _endless_grants(rules: Rulebook, clause: OprClause) -> Iterator[ClauseFault]:
    if clause.rule is None:
        return
    start = clause.rule.name or clause.heading
    trails, seen = [[start]], set()
    while trails:
        trail = trails.pop()
        known = rules.rule(trail[-1])
        grants = (part for _, part in parts_of(known.body.effects if known else ()))
        for name in (rule_named(each.grant).name for each in grants if isinstance(each, Grant)):
            if folded(name) == folded(start):
                circle = " → ".join([*trail, name])
                message = f"These rules grant each other for ever: {circle}. Remove one grant."
                yield ClauseFault(clause.id, ("rule", "effects"), message)
                return
            if folded(name) not in seen:
                seen.add(folded(name))
                trails.append([*trail, name])
