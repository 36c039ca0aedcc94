"""The one card that comes before the dice: the facts that matter, and the boost."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from bot.engine.table.fields import Choice, Field
from bot.engine.table.forms import Answer, Question, Sender
from bot.engine.table.measuring import measured_value
from bot.engine.table.relevance import Facts
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import (
    ATTACK_BOOST,
    AttackBoost,
    attack_boost_field,
    attack_boost_labels,
    can_be_boosted,
)
from bot.games.warmachine.attacks.plan import SKILLS, HitPlan, Planner, plan_hit, range_of
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT, Sighting, distance_fact, with_query
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import control_range, energy
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.troopers import marks_of
from bot.games.warmachine.units import Model

_BANDS_OF_A_PLAIN_RANGE = 2


@dataclass(frozen=True)
class FilledCard:
    sighting: Sighting
    boost: AttackBoost
    answer: Answer
    facts: dict[str, str]
    """To be given as `known` for the next attack on the same target."""
    has_offered_boost: bool

    def sighting_of(self, table: Table, attack: Attack) -> Sighting:
        """Players answer once for a whole unit, but a battlefield measures each of its attacks."""
        if table.battlefield is None:
            return self.sighting
        values = dict(self.facts)
        for key in self.facts:
            fact = self.sighting.fact(key, attack)
            is_said = table.prefill.is_settled(attack.attacker.side, fact)
            if not is_said and (value := measured_value(table.battlefield, fact)):
                values[key] = value[0]
        return Sighting(Facts(values), self.sighting.distance)


def _distance_for(battle: Battle, attacks: Sequence[Attack]) -> Choice:
    ranged = [attack for attack in attacks if attack.weapon.mode is not Mode.MELEE]
    ranges = {range_of(battle, attack).number for attack in ranged}
    return distance_fact(frozenset(ranges | battle.rules.distances if ranged else ()))


def fill_card(
    table: Table,
    battle: Battle,
    attacks: Sequence[Attack],
    more: Sequence[Field] = (),
    known: Mapping[str, str] | None = None,
    *,
    owed: int = 0,
    is_single: bool = False,
    next_in_line: Sequence[Model] = (),
) -> FilledCard:
    """Ask about one unit's attacks on one target. With `known` facts, none is asked again.

    `owed` is what the attack itself will cost. If `is_single`, only one of them will be made.
    The facts must also serve for the troopers that are `next_in_line` if their target falls.
    """
    first = attacks[0]
    learn(table, battle, first.attacker, [SKILLS[first.weapon.mode]])
    learn(table, battle, first.target, [CardStat.DEF, CardStat.ARM], boxes=True)
    control_range.recheck_for_forcing(table, battle, first.attacker)
    distance = _distance_for(battle, attacks)
    kinds = _one_of_each_kind(battle, attacks, next_in_line)
    planners = [Planner(battle, each, distance) for each in kinds]

    def plans(facts: Facts) -> object:
        return [planner.plan(facts) for planner in planners]

    def hit_plan(case: Mapping[str, str]) -> HitPlan:
        return planners[0].hit(Facts(known or case))

    surveyed = table.survey(plans) if known is None else []
    facts = [with_query(_weighed(fact), first) for fact in surveyed]
    question = Question(
        side=first.attacker.side,
        title=f"{first.attacker.unit.name} against {first.target.unit.name}",
        fields=(*facts, *more),
        submit="Roll",
        decision=Decision.ATTACK,
    )
    offers_boost = energy.affordable(battle, first.attacker) > owed and can_be_boosted(hit_plan({}))
    offers_boost = offers_boost and not _is_barred_from_boosting(battle, first)
    if offers_boost:
        rolls_again = len(attacks) > 1 or first.weapon.rate != 1
        several = first.weapon.is_spray or (rolls_again and not is_single)

        def labels_for(case: Mapping[str, str]) -> tuple[str, ...]:
            return attack_boost_labels(hit_plan(case), has_several_rolls=several)

        question = _with_boost(table, question, facts, labels_for)
        terms = control_range.terms_of_forcing(battle, first.attacker)
        question = question.model_copy(update={"detail": terms})
    if len(question.fields) == 1 and isinstance(question.fields[0], Choice):
        question = question.model_copy(update={"submit": None, "sender": None})
    answer = table.ask(question)
    given = dict(known or {fact.key: answer.choice(fact.key) for fact in facts})
    boost = AttackBoost(answer.choice(ATTACK_BOOST, AttackBoost.NONE))
    return FilledCard(Sighting(Facts(given), distance), boost, answer, given, offers_boost)


def next_boost(
    table: Table, battle: Battle, card: FilledCard, attack: Attack, *, has_more: bool
) -> tuple[AttackBoost, FilledCard]:
    """The boost for one of a card's attacks, and the card as it stands for those that follow.

    A card whose first attack could take no boost has offered none, so the first that can asks.
    """
    model = attack.attacker
    if not energy.affordable(battle, model):
        return AttackBoost.NONE, card
    if card.has_offered_boost and card.boost is not AttackBoost.FIRST:
        return card.boost, card
    learn(table, battle, attack.target, [CardStat.DEF, CardStat.ARM], boxes=True)
    plan, boost = plan_hit(battle, attack, card.sighting_of(table, attack)), card.boost
    if not can_be_boosted(plan):
        return AttackBoost.NONE, card
    if not card.has_offered_boost:
        labels = attack_boost_labels(plan, has_several_rolls=has_more or attack.weapon.is_spray)
        question = Question(
            side=model.side,
            title=f"{attack.label} at {attack.target.name}: boost the attack?",
            detail=control_range.terms_of_forcing(battle, model),
            fields=(attack_boost_field(labels, table.prefill.said),),
            decision=Decision.BOOST_ATTACK,
        )
        boost = AttackBoost(table.ask(question).choice(ATTACK_BOOST))
    later = AttackBoost.NONE if boost is AttackBoost.FIRST else boost
    return boost, replace(card, boost=later, has_offered_boost=True)


def _is_barred_from_boosting(battle: Battle, attack: Attack) -> bool:
    view = ModelView(battle, attack.attacker, PLAIN_SIGHT.of_attacker(attack))
    return bool(view.trait(AttackTrait.CANNOT_BUY_BOOSTS))


def _weighed(fact: Choice) -> Choice:
    """An attacker is taken to be in range, but not to be near enough to see through Stealth."""
    is_in_doubt = fact.key == "distance" and len(fact.options) > _BANDS_OF_A_PLAIN_RANGE
    return fact.model_copy(update={"minor": False}) if is_in_doubt else fact


def _one_of_each_kind(
    battle: Battle, attacks: Sequence[Attack], next_in_line: Sequence[Model]
) -> list[Attack]:
    """Alike troopers that attack alike targets with one weapon need the same facts."""

    def likeness(model: Model) -> Hashable:
        lasting = [effect.name for effect in battle.lasting_on(model)]
        return model.state.card, battle.floor_of(model), marks_of(battle, model), *lasting

    if len(attacks) == 1 and len(next_in_line) <= 1:
        return list(attacks)
    kinds: dict[tuple[Hashable, Weapon, Hashable], Attack] = {}
    for each in attacks:
        kinds.setdefault((likeness(each.attacker), each.weapon, likeness(each.target)), each)
    unlike = {likeness(model): model for model in next_in_line}
    for (attacker, weapon, _), each in list(kinds.items()):
        for target, model in unlike.items():
            kinds.setdefault((attacker, weapon, target), each._replace(target=model))
    return list(kinds.values())


def _cases(facts: Sequence[Choice]) -> Iterator[dict[str, str]]:
    for options in product(*(fact.options for fact in facts)):
        yield {fact.key: option.id for fact, option in zip(facts, options, strict=True)}


def _with_boost(
    table: Table,
    question: Question,
    facts: Sequence[Choice],
    labels_for: Callable[[Mapping[str, str]], tuple[str, ...]],
) -> Question:
    """The boost's buttons roll the dice, and their odds follow the facts as these are set."""
    keys = tuple(each.key for each in facts)
    if table.tape.is_used_up:
        likeliest = table.prefill.prefilled(question)[0].defaults()
        shown = labels_for({key: likeliest[key][0] for key in keys})
        labels = {" ".join(case.values()): labels_for(case) for case in _cases(facts)}
    else:
        # The tape has the answer, so nobody will read the odds.
        shown, labels = labels_for({}), {}
    fields = (*question.fields, attack_boost_field(shown, table.prefill.said))
    sender = Sender(key=ATTACK_BOOST, varies_with=keys, labels=labels)
    return question.model_copy(update={"fields": fields, "sender": sender})
