"""The attacks that a rule lets a model make at once, in its own turn or out of it."""

from bot.engine.rules.bearers import is_spent, spend
from bot.engine.rules.resolve import Given
from bot.engine.rules.steps import Use
from bot.engine.table.fields import Choice, Field, Option
from bot.engine.table.forms import Answer, Question
from bot.engine.table.overrides import replaceable
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks import legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import AttackBoost
from bot.games.warmachine.attacks.form import fill_card
from bot.games.warmachine.attacks.plan import SKILLS
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.attacks.strike import strike
from bot.games.warmachine.attacks.targeting import likeliest_target
from bot.games.warmachine.battle import AttackDue, Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules.steps import carry_out
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackCheck, AttackTrait
from bot.games.warmachine.troopers import troopers_field
from bot.games.warmachine.turns.victory import is_decided
from bot.games.warmachine.units import Model

_TOPIC = "striking back"
_NO = "no"
_NO_ATTACK = Option(id=_NO, label="No attack")

STANDING_ANSWERS = (
    StandingAnswer("Strike back whenever a rule allows", _TOPIC),
    StandingAnswer("Never strike back", _TOPIC, _NO),
)


@replaceable
def take_free_attacks(table: Table, battle: Battle) -> None:
    """Make all that are due. Those that one rule gives to one unit share a question."""
    while battle.free_attacks:
        table.count_step()
        group = _next_group(battle)
        if (able := [each for each in group if _can_make(battle, each)]) and not is_decided(battle):
            with table.prefill.without_hints():
                _offer(table, battle, able)


def _next_group(battle: Battle) -> list[AttackDue]:
    def kind(due: AttackDue) -> object:
        return due.model.unit, due.target, due.origin.label

    queue = battle.free_attacks
    group = [each for each in queue if kind(each) == kind(queue[0])]
    queue[:] = [each for each in queue if kind(each) != kind(group[0])]
    return group


def _attack(due: AttackDue, weapon: Weapon, target: Model) -> Attack:
    origin = due.origin
    given = Given(f"attack {origin.label}", due.step.effects, origin.label, origin.source)
    return Attack(due.model, weapon, target, frozenset([AttackCheck.FREE]), given=given)


def _weapons(battle: Battle, due: AttackDue) -> dict[str, Weapon]:
    """By name, the strongest first, less any that a rule bars from this attack."""

    def is_barred(weapon: Weapon) -> bool:
        situation = PLAIN_SIGHT.of_attacker(_attack(due, weapon, due.target or due.model))
        return bool(ModelView(battle, due.model, situation).trait(AttackTrait.CANNOT_ATTACK))

    weapons = (e for e in due.model.card.weapons if e.mode in due.step.attack and not is_barred(e))
    return {each.name: each for each in sorted(weapons, key=lambda each: -(each.power or 0))}


def _likely_mode(due: AttackDue) -> Mode:
    """For a model whose weapons are still to be asked for."""
    return Mode.RANGED if due.step.attack == "ranged" else Mode.MELEE


def _can_make(battle: Battle, due: AttackDue) -> bool:
    model = due.model
    if (
        not model.is_on_table
        or is_spent(model, due.origin.label)
        or (due.target and due.target.is_gone)
    ):
        return False
    is_armed = bool(_weapons(battle, due)) or model.card.may_have_unlisted(_likely_mode(due))
    return is_armed and not legality.is_helpless(battle, model)


def _offer(table: Table, battle: Battle, group: list[AttackDue]) -> None:
    first = group[0]
    if not _weapons(battle, first):
        mode = _likely_mode(first)
        learn(table, battle, first.model, [SKILLS[mode]], weapon_for=mode)
        if not _weapons(battle, first):
            return
    # Those that are known to be in reach go first.
    group.sort(key=lambda each: not _enemies_in_reach(battle, each))
    fields = _fields(battle, group)
    maker = first.model.name if len(group) == 1 else first.model.unit.name
    whom = f" on {first.target.name}" if first.target else ""
    question = Question(
        side=first.model.side,
        title=f"{first.origin.label}: an attack by {maker}{whom}?",
        fields=fields,
        submit="Go on" if len(fields) > 1 else None,
        decision=Decision.FREE_ATTACK,
    )
    answer = table.ask(question)
    if _NO not in (answer.choice("weapon"), answer.choice("target")):
        table.heading(first.origin.label)
        for due in group[: answer.number("troopers", 1)]:
            _make(table, battle, due, answer)


def _enemies_in_reach(battle: Battle, due: AttackDue) -> list[Model]:
    reached = (battle.models[other] for one, other in battle.state.reaches if one == due.model.id)
    return [each for each in reached if due.target in (None, each)]


def _fields(battle: Battle, group: list[AttackDue]) -> tuple[Field, ...]:
    first, near = group[0], [_enemies_in_reach(battle, each) for each in group]
    names = dict.fromkeys(name for each in group for name in _weapons(battle, each))
    weapons = tuple(Option(id=name, label=f"Attack with {name}") for name in names)
    fields: list[Field] = []
    if first.target is None:
        likely = [each.unit.name for each in near[0]]
        units = dict.fromkeys([*likely, *(e.name for e in battle.targets_for(first.model.side))])
        options = (_NO_ATTACK, *(Option(id=name, label=name) for name in units))
        default = (likely[0] if likely else _NO,)
        fields.append(Choice(key="target", label="Target", options=options, default=default))
    if first.target or len(weapons) > 1:
        options = (*weapons, _NO_ATTACK) if first.target else weapons
        fields.append(
            Choice(key="weapon", label="Weapon", options=options, default=(options[0].id,))
        )
    if len(group) > 1:
        count = sum(map(bool, near)) or len(group)
        fields.append(
            troopers_field(len(group)).model_copy(update={"default": (str(count),), "minor": True})
        )
    topic = _TOPIC if first.target and first.model.side is not battle.state.active else None
    return tuple(each.model_copy(update={"topic": topic}) for each in fields)


def _make(table: Table, battle: Battle, due: AttackDue, answer: Answer) -> None:
    model, origin, weapons = due.model, due.origin, _weapons(battle, due)
    if not (weapons and _can_make(battle, due)):
        return
    weapon = weapons.get(answer.choice("weapon")) or next(iter(weapons.values()))
    target = due.target or likeliest_target(battle, model, weapon.mode, answer.choice("target"))
    if target is None:
        return
    attack = _attack(due, weapon, target)
    if objection := next(legality.objections_to_target(battle, attack), None):
        table.warn(objection.text)
        return
    spend(model, origin.label, due.step.limit)
    _roll(table, battle, attack)
    if not model.is_gone:
        carry_out(table, battle, Use(due.step.then, origin, model, [model]))


def _roll(table: Table, battle: Battle, attack: Attack) -> None:
    """A blow that can't be boosted needs no card."""
    model, is_melee = attack.attacker, attack.weapon.mode is Mode.MELEE
    learn(table, battle, model, [SKILLS[attack.weapon.mode]])
    if is_melee:
        engagement.come_to_blows(battle, model, attack.target)
    if is_melee and not (battle.acting is model.unit and energy.affordable(battle, model)):
        strike(table, battle, attack, PLAIN_SIGHT)
    else:
        card = fill_card(table, battle, [attack])
        strike(table, battle, attack, card.sighting, boost=card.boost is not AttackBoost.NONE)
