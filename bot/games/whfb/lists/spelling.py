"""Match a list's words to the pack's rules."""

from bot.engine.basic_effects import RATING
from bot.engine.rulebook import Defined
from bot.games.whfb.army import RuleRef
from bot.games.whfb.rulebook import Rulebook
from bot.games.whfb.schema.clauses import Rule
from bot.games.whfb.schema.effects import Fix, Modify


def spelled(text: str, rules: Rulebook) -> RuleRef:
    """The rule as the pack spells it, if the pack has it.

    A remark in brackets is passed over on equipment, but not on a rule, where it may be a limit:
    `Lance (mounted only)` is a lance, and `Hatred (Elves)` is not Hatred.
    """
    ref = RuleRef.parse(text)
    rule = rules.rule(ref.name) or rules.rule(ref.name.replace(" ", ""))
    if rule is None and (plain := rules.rule(ref.name.partition("(")[0])):
        rule = plain if plain.body.is_a != "rule" or plain.body.missile else None
    return ref.model_copy(update={"name": rule.name}) if rule else ref


def stand_in(ref: RuleRef, rules: Rulebook) -> Defined[Rule] | None:
    """A `Dwarf Handgun` that the pack lacks can at least be fired, as a handgun."""
    kind = None if rules.rule(ref.name) else rules.rule(ref.name.split()[-1])
    return kind if kind and (kind.body.missile or kind.body.is_a == "weapon") else None


def lacks_rating(ref: RuleRef, rules: Rulebook) -> bool:
    """`Ward Save` means nothing without its number."""
    rule = rules.rule(ref.name)
    if rule is None or ref.rating or rule.body.rating:
        return False
    amounts = [each.to for each in rule.body.effects if isinstance(each, Fix)]
    amounts += [each.by for each in rule.body.effects if isinstance(each, Modify)]
    return RATING in amounts
