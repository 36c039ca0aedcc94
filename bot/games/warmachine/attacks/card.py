"""The one card that comes before the dice: the facts that matter, and the boost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.engine.facts import Facts, survey
from bot.engine.questions import Answer, Choice, Field, Question
from bot.engine.table import Table
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.attack import Attack, Sighting, distance_fact
from bot.games.warmachine.attacks.boosts import AttackBoost, attack_boost_field, may_boost_attack
from bot.games.warmachine.attacks.plan import SKILLS, plan_attack, plan_hit, range_of
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.unknowns import learn


@dataclass(frozen=True)
class FilledCard:
    sighting: Sighting
    boost: AttackBoost
    answer: Answer
    facts: dict[str, str]
    """To be given as `known` for the next attack on the same target."""


def distance_for(battle: Battle, attacks: Sequence[Attack]) -> Choice:
    ranged = [attack for attack in attacks if attack.weapon.mode is not Mode.MELEE]
    ranges = {range_of(battle, attack).number for attack in ranged}
    return distance_fact(ranges | battle.rules.distances if ranged else set())


def fill_card(
    table: Table,
    battle: Battle,
    attacks: Sequence[Attack],
    more: Sequence[Field] = (),
    known: Mapping[str, str] | None = None,
) -> FilledCard:
    """For attacks of one unit on one target. With `known` facts, none is asked again."""
    first = attacks[0]
    learn(table, battle, first.attacker, [SKILLS[first.weapon.mode]])
    learn(table, battle, first.target, [CardStat.DEF, CardStat.ARM], boxes=True)
    distance = distance_for(battle, attacks)
    unlike = list({(each.attacker.state.card, each.weapon): each for each in attacks}.values())

    def plans(facts: Facts) -> object:
        return [plan_attack(battle, attack, Sighting(facts, distance)) for attack in unlike]

    facts = survey(plans) if known is None else []
    fields: list[Field] = [*facts, *more]
    likely = dict(known or _prefilled(table, first, facts))
    plan = plan_hit(battle, first, Sighting(Facts(likely), distance))
    detail = []
    if may_boost_attack(battle, first.attacker, plan):
        fields.append(attack_boost_field(plan, len(attacks)))
        detail.append(f"The odds are for {plan.skill.number} against DEF {plan.defence.number}.")
    question = Question(
        side=first.attacker.side,
        title=f"{first.attacker.unit.name} against {first.target.unit.name}",
        detail=tuple(detail),
        fields=tuple(fields),
        submit=None if len(fields) == 1 and isinstance(fields[0], Choice) else "Roll",
    )
    answer = table.ask(question)
    given = dict(known or {fact.key: answer.choice(fact.key) for fact in facts})
    boost = AttackBoost(answer.choice("boost", AttackBoost.NONE))
    return FilledCard(Sighting(Facts(given), distance), boost, answer, given)


def _prefilled(table: Table, attack: Attack, facts: Sequence[Choice]) -> dict[str, str]:
    """Only for the odds that are shown. What is asked must not depend on it."""
    question = Question(side=attack.attacker.side, title="", fields=tuple(facts))
    prefilled, _ = table.presets.prefilled(question)
    return {
        key: value[0] for key, value in prefilled.defaults().items() if key != "distance" and value
    }
