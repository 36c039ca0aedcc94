"""Faults that only show once a pack's clauses are seen together, and a clause in words."""

from collections.abc import Container, Iterator, Sequence

from bot.engine.rules.checks import faults_in_mechanisms, undefined_rules, unexplained_topics
from bot.engine.rules.effects import in_words
from bot.games.warmachine.rules.patterns import PARAMETER, Pattern
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.schema.clauses import WarmachineClause
from bot.games.warmachine.schema.occasions import LIMITS, OCCASIONS, OCCASIONS_OF_ACTIONS
from bot.games.warmachine.schema.steps import End
from bot.games.warmachine.schema.words.core import Topic
from bot.packs.faults import ClauseFault
from bot.packs.model import Clause, Pin, PinnedClause
from bot.packs.strict import parts_of
from bot.wording import quoted, suggestion


def check_rules(
    pin: Pin, absent: Sequence[PinnedClause], checked: Container[str] = ()
) -> Iterator[ClauseFault]:
    rules = Rulebook(pin)
    clauses = [each for each in rules.clauses if each.id not in checked]
    # Naming a rule that is dropped does nothing, and is no mistake.
    with_absent = Rulebook(pin.model_copy(update={"clauses": [*absent, *pin.clauses]}))
    yield from unexplained_topics(rules, Topic)
    for clause in clauses:
        ability = clause.rule.ability if clause.rule else None
        occasions = OCCASIONS_OF_ACTIONS if ability and ability.is_action else OCCASIONS
        yield from faults_in_mechanisms([clause], with_absent.pack, occasions, LIMITS)
        yield from _of_lasting_names(clause, with_absent)
        if clause.rule and (pattern := Pattern.of(rules.define(clause, clause.rule))):
            yield from _of_pattern(clause, pattern)
    yield from undefined_rules(
        clauses, lambda name: name == PARAMETER or with_absent.rule(name), rules.rule_names
    )


def _of_lasting_names(clause: WarmachineClause, rules: Rulebook) -> Iterator[ClauseFault]:
    look_ups = (rules.rule, rules.spell, rules.feat, rules.card)
    for path, part in parts_of(clause):
        for name in part.end if isinstance(part, End) else ():
            if not any(find(name) for find in look_ups):
                advice = suggestion(name, [*rules.rule_names, *rules.spell_names])
                yield ClauseFault(clause.id, path, f"No clause defines {quoted(name)}. {advice}")


def _of_pattern(clause: WarmachineClause, pattern: Pattern) -> Iterator[ClauseFault]:
    if pattern.body_for("Anything") in (None, clause.rule):
        message = "Its title ends in X, so use X for a name in the rule, and for no number."
        yield ClauseFault(clause.id, ("rule",), message)


def describe(clause: Clause) -> list[str]:
    assert isinstance(clause, WarmachineClause)
    effects = (*clause.effects, *(clause.rule.effects if clause.rule else ()))
    ability = clause.rule.ability if clause.rule else None
    powers = filter(None, (clause.spell, clause.feat, clause.card))
    return [
        *map(in_words, effects),
        *(line for each in powers for line in each.words()),
        *(ability.words() if ability else []),
        *(clause.rule.army.words() if clause.rule and clause.rule.army else []),
        *([clause.counter.words()] if clause.counter else []),
    ]
