"""The one card on which an attack is declared: its facts, and who attacks whom."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from bot.engine.facts import Facts, survey
from bot.engine.questions import Answer, Choice, Field, Number, Option, Question
from bot.engine.table import Table
from bot.games.opr.army import Weapon
from bot.games.opr.attacks.plan import Attack
from bot.games.opr.attacks.volley import Arm, Phase, Volley, numbers_of
from bot.games.opr.lens import PICK, Lens
from bot.games.opr.schema.vocabulary import Check, Topic, Trait
from bot.games.opr.situation import Mode
from bot.games.opr.terrain import move_of
from bot.games.opr.units import Kind, Unit

WHO, ALL, SOME = "who", "all", "some"
USE_LIMITED, SAVE_LIMITED = "use limited", "save limited"
_SPLIT = "split "

_Group = tuple[Kind, int]
"""Models of one kind, and the range of some of their weapons (0 in melee)."""


@dataclass(frozen=True)
class Card:
    title: str
    everyone: Option
    some: Option
    detail: tuple[str, ...] = ()
    other_answers: tuple[Option, ...] = ()
    """More answers to "who attacks?", such as declining. With any, it is never taken as read."""
    spare_targets: Sequence[Unit] = ()
    """Units that could be made a second target."""
    extra_fields: tuple[Field, ...] = ()
    topic: str | None = None
    """Set if "who attacks?" is a real decision, which a standing answer can make."""


@dataclass
class Declaration:
    attacks: list[Attack]
    answer: Answer
    counts: dict[tuple[Unit, _Group], int] = field(default_factory=dict)
    """How many models are in range, where not all are."""

    @property
    def who(self) -> str:
        return self.answer.choice(WHO)

    @property
    def facts(self) -> Facts:
        return Facts.given_in(self.answer)

    def planned(
        self, phases: Collection[Phase] = tuple(Phase)
    ) -> list[tuple[Attack, list[Volley]]]:
        """All are planned before any is rolled, so a buff with one use serves every target."""
        attacks = [self._as_it_stands(attack) for attack in self.attacks]
        return [(attack, attack.plan(self.facts, phases)) for attack in attacks]

    def _as_it_stands(self, attack: Attack) -> Attack:
        """The attack once its action is taken, by the models that are in range and still alive."""
        living = attack.attacker.kinds

        def able(group: _Group, models: int) -> int:
            in_range = self.counts.get((attack.target, group), models)
            return min(models, living[group[0]], in_range)

        arms = (replace(arm, models=able(_group(attack, arm), arm.models)) for arm in attack.arms)
        impact = {kind: able((kind, 0), models) for kind, models in attack.impact_models.items()}
        return replace(
            attack,
            arms=tuple(arm for arm in arms if arm.models),
            impact_models={kind: models for kind, models in impact.items() if models},
            actions=(),
        )


def declare(table: Table, attack: Attack, targets: Sequence[Unit], card: Card) -> Declaration:
    attacks = [replace(attack, target=target) for target in targets]
    question = _question(attacks, card)
    answer = table.ask(question)
    if answer.choice(WHO).startswith(_SPLIT):
        second = attack.battle.units[int(answer.choice(WHO).removeprefix(_SPLIT))]
        return declare(table, attack, [*targets, second], replace(card, spare_targets=()))
    _note_answers(table, attack, question, answer)
    declaration = Declaration(_share_out(attacks, answer), answer)
    if declaration.who == card.some.id:
        declaration.counts = _ask_who_is_in_range(table, declaration.attacks)
    return declaration


def _group(attack: Attack, arm: Arm) -> _Group:
    return arm.kind, arm.weapon.range if attack.mode is Mode.SHOOTING else 0


def _weapons(attack: Attack) -> list[Weapon]:
    return list(dict.fromkeys(arm.weapon for arm in attack.arms))


def _question(attacks: list[Attack], card: Card) -> Question:
    first = attacks[0]
    fields: list[Field] = [*_aim_fields(attacks), *_fact_fields(attacks), *_limited_fields(first)]
    fields += card.extra_fields
    who = _who_field(first, card)
    is_plain_decision = not fields and card.topic is not None
    if len(who.options) > 1:
        fields.append(who)
    return Question(
        side=first.battle.controller(first.attacker),
        title=card.title,
        detail=card.detail,
        fields=tuple(fields),
        submit=None if is_plain_decision else "Roll",
    )


def _fact_fields(attacks: list[Attack]) -> list[Choice]:
    facts: dict[str, Choice] = {}
    for attack in attacks:
        for fact in survey(partial(_all_that_matters, attack)):
            if len(attacks) > 1 and fact.key.endswith(f" {attack.target.id}"):
                fact = _about(fact, attack.target)
            earlier = facts.get(fact.key)
            if earlier and earlier.options != fact.options and fact.key == "action":
                fact = attack.action_fact or fact
            facts[fact.key] = fact
    return list(facts.values())


def _all_that_matters(attack: Attack, facts: Facts) -> object:
    """The dice, the buffs that go into them, and whether the attacker moved if a rule will ask."""
    lens = Lens(attack.battle, attack.attacker, attack.situation(facts))
    conditions = (
        condition
        for holding in lens.holdings().values()
        for effect in holding.effects
        for condition in effect.conditions
        if condition.check in (Check.MOVED, Check.MOVED_THIS_ROUND)
    )
    volleys = attack.plan(facts)
    origins = [origin for volley in volleys for origin in volley.origins]
    if attack.actions and (action := lens.action()):
        origins += [part.origin for part in move_of(attack.battle, attack.attacker, action)]
    buffs = {origin.lasting_id for origin in origins} - {None}
    return numbers_of(volleys), buffs, [lens.holds([condition]) for condition in conditions]


def _about(fact: Choice, target: Unit) -> Choice:
    """With two targets, each fact has to say which one it is about."""
    options = tuple(
        each.model_copy(
            update={"label": f"{target.name}: {each.label}", "words": (*each.words, each.label)}
        )
        for each in fact.options
    )
    return fact.model_copy(update={"label": f"{fact.label}, {target.name}", "options": options})


def _aim_fields(attacks: list[Attack]) -> list[Choice]:
    """Each type of weapon has one target. The last is proposed for the second target."""
    weapons = _weapons(attacks[0]) if len(attacks) > 1 else []
    return [
        Choice(
            key=f"weapon {index}",
            label=weapon.name,
            options=tuple(
                Option(id=each.target.name, label=f"{weapon.name} → {each.target.name}")
                for each in attacks
            ),
            default=(attacks[-1 if 0 < index == len(weapons) - 1 else 0].target.name,),
        )
        for index, weapon in enumerate(weapons)
    ]


def _limited_fields(attack: Attack) -> list[Choice]:
    lens = Lens(attack.battle, attack.attacker)
    limited = {
        arm.weapon
        for arm in attack.arms
        if lens.of(arm.kind, arm.weapon).trait(Trait.ONCE_PER_GAME)
    }
    weapons = _weapons(attack)
    return [
        Choice(
            key=f"limited {index}",
            label=f"{weapon.name} (one use)",
            options=(
                Option(id="save", label=f"Save {weapon.name}", words=(SAVE_LIMITED,)),
                Option(id="use", label=f"Use {weapon.name}", words=(USE_LIMITED,)),
            ),
            default=("use" if limited == set(weapons) else "save",),
        )
        for index, weapon in enumerate(weapons)
        if weapon in limited
    ]


def _who_field(attack: Attack, card: Card) -> Choice:
    options = [card.everyone]
    if len(attack.attacker.living) > 1:
        options.append(card.some)
    options += card.other_answers
    if len(_weapons(attack)) > 1:
        options += [
            Option(id=f"{_SPLIT}{unit.id}", label=f"Split: also attack {unit.name}")
            for unit in card.spare_targets
        ]
    return Choice(
        key=WHO,
        label="Who attacks",
        options=tuple(options),
        default=(card.everyone.id,),
        minor=not card.other_answers,
        topic=card.topic,
    )


def _note_answers(table: Table, attack: Attack, question: Question, answer: Answer) -> None:
    facts = (each for each in question.fields if not each.minor and each.key != WHO)
    stated = [each.show(answer.values[each.key]) for each in facts]
    if stated and question.submit:
        table.say(" · ".join(stated))
    if activation := attack.battle.activation_of(attack.attacker):
        picks = (key for key in answer.values if key.startswith(PICK))
        activation.picks |= {key: answer.choice(key) for key in picks}


def _share_out(attacks: list[Attack], answer: Answer) -> list[Attack]:
    weapons = _weapons(attacks[0])

    def is_aimed_at(arm: Arm, target: Unit) -> bool:
        index = weapons.index(arm.weapon)
        is_saved = answer.choice(f"limited {index}") == "save"
        return not is_saved and answer.choice(f"weapon {index}", target.name) == target.name

    return [
        replace(
            attack,
            arms=tuple(arm for arm in attack.arms if is_aimed_at(arm, attack.target)),
            impact_models=attack.impact_models if attack is attacks[0] else {},
            declared_distance=attack.distance_fact,
        )
        for attack in attacks
    ]


def _ask_who_is_in_range(table: Table, attacks: list[Attack]) -> dict[tuple[Unit, _Group], int]:
    attacker, battle = attacks[0].attacker, attacks[0].battle
    fields = {
        (attack.target, group): _count_field(attack, group, names_target=len(attacks) > 1)
        for attack in attacks
        for group in _groups(attack)
    }
    question = Question(
        side=battle.controller(attacker),
        title=f"{attacker.name}: how many models can attack?",
        fields=tuple(fields.values()),
        submit="Roll",
    )
    answer = table.ask(question)
    counts = {key: answer.number(each.key) for key, each in fields.items()}
    if battle.settings.majority_attacks:
        for key in _with_a_majority(attacker, counts):
            del counts[key]
            source = battle.rules.cite_setting("majority_attacks", Topic.SHOOTING)
            table.remind(f"Over half of {attacker.name} are in range, so all attack ({source}).")
    return counts


def _groups(attack: Attack) -> Iterable[_Group]:
    armed = (_group(attack, arm) for arm in attack.arms)
    return dict.fromkeys([*armed, *((kind, 0) for kind in attack.impact_models)])


def _count_field(attack: Attack, group: _Group, names_target: bool) -> Number:
    kind, reach = group
    models = attack.attacker.kinds[kind]
    where = f'within {reach or attack.battle.settings.melee_reach}"'
    where += f" of {attack.target.name}" if names_target else ""
    return Number(
        key=f"{kind.label} {where}",
        label=f"{kind.label} {where}",
        high=models,
        default=(str(models),),
        each=f"{{}} × {kind.label} {where}",
    )


def _with_a_majority(
    attacker: Unit, counts: dict[tuple[Unit, _Group], int]
) -> list[tuple[Unit, _Group]]:
    """A model within a shorter range is within every longer one too."""
    with_majority = []
    for target, (kind, reach) in counts:
        in_range: Counter[Kind] = Counter()
        for (other_target, (other_kind, other_reach)), models in counts.items():
            if other_target is target and other_reach <= reach:
                in_range[other_kind] = max(in_range[other_kind], models)
        if 2 * in_range.total() > len(attacker.living):
            with_majority.append((target, (kind, reach)))
    return with_majority
