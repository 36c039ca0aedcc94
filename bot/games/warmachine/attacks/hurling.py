"""Send a slammed or thrown model flying, and hurt whatever it meets."""

from dataclasses import replace
from enum import StrEnum

from bot.engine.queries.changes import Displacement, Motion
from bot.engine.queries.types import Candidate, Path, Search, Within
from bot.engine.rules.amounts import Amount
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.fields import Choice, Option
from bot.engine.table.forms import Question
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.blows import roll_blow, roll_impact
from bot.games.warmachine.attacks.bystanders import ask_who_is_caught
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import Blow, Hurt
from bot.games.warmachine.measuring import pieces_of
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.movement.displacing import note_moved
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.situation import CALM, Situation
from bot.games.warmachine.rules.unknowns import learn_bases
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.vocabulary import Condition
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.schema.words.core import Moment, Topic
from bot.games.warmachine.schema.words.movement import MoveStat, MoveTrait, PowerAttack
from bot.games.warmachine.units import Model

_TERRAIN = ("obstacle", "obstruction")


class _Meets(StrEnum):
    CLEAR = "Nothing"
    TERRAIN = "An obstacle or obstruction"
    MODELS = "Models"
    BOTH = "Models and terrain"


def hurl(
    table: Table, battle: Battle, attack: Attack, kind: PowerAttack, distance: Amount | None = None
) -> list[Hurt]:
    """Hurl a target that was hit. Returns the damage to it and to all that it knocks over.

    A weapon that hurls has a `distance` of its own.
    """
    target = attack.target
    view = ModelView(battle, target)
    if origin := view.trait(MoveTrait.IMMOVABLE) or view.trait(MoveTrait.IMMOBILE):
        table.say(f"{target.name} doesn't move, because of {origin.label}.")
        return [roll_impact(table, battle, attack)]
    inches = _roll_distance(table, battle, attack, kind, distance)
    table.result(f'{target.name}: goes up to {inches:g}" straight back')
    battle.remind(table, Moment.FORCED_MOVE)
    path, met = _fly(table, battle, attack, kind, inches)
    learn_bases(table, battle, met)
    if not engagement.measure(table, battle, [target]):
        engagement.part(battle, target)
    note_moved(table, battle, target)
    bowled_over = [model for model in met if model.card.base <= target.card.base]
    for model in (target, *bowled_over):
        statuses.knock_down(table, battle, model)
    meets_its_match = any(model.card.base >= target.card.base for model in met)
    is_stopped = meets_its_match or path in (_Meets.TERRAIN, _Meets.BOTH)
    crash = Modifier(int(is_stopped), Origin("stopped", battle.rules.cite(Topic.POWER_ATTACKS)))
    hurt = roll_impact(table, battle, attack, (crash,))
    return [hurt, *(_collateral(table, battle, attack, model) for model in bowled_over)]


def power_attack_pow(battle: Battle, model: Model, victim: Model) -> int:
    settings, is_larger = battle.settings, model.card.base > victim.card.base
    return settings.larger_power_attack_pow if is_larger else settings.power_attack_pow


def _roll_distance(
    table: Table, battle: Battle, attack: Attack, kind: PowerAttack, distance: Amount | None
) -> float:
    model, target, label = attack.attacker, attack.target, f"{kind.capitalize()} distance"
    view = ModelView(battle, model, PLAIN_SIGHT.of_attacker(attack))
    bonuses = view.modifiers(MoveStat.SLAM_DISTANCE) if kind is PowerAttack.SLAM else []
    if distance:
        rolled = distance.rolled(table, model.side, f"{distance.origin.label}: {label.lower()}")
    else:
        rolled = table.roll(model.side, 1, label).faces[0]
        bonuses += view.modifiers(MoveStat.HURL) if target.card.base < model.card.base else []
    inches = rolled / 2 if target.card.base > model.card.base else rolled
    return inches + sum(each.amount for each in bonuses)


def _fly(
    table: Table, battle: Battle, attack: Attack, kind: PowerAttack, inches: float
) -> tuple[_Meets, list[Model]]:
    """Move the target. A slam meets the models on its way, and a throw those where it lands."""
    attacker, target = attack.attacker, attack.target
    outdoors = (each for each in battle.models_of() if not each.state.room)
    others = [each for each in outdoors if each not in (attacker, target)]
    large = (each for each in others if each.card.base >= target.card.base)
    stops: tuple[Candidate, ...] = (*_TERRAIN, *pieces_of(large))
    course = Path(target.piece, inches, away_from=attacker.piece, stops_at=stops, among=())
    path = _ask_path(table, attack, kind, course, others)

    def models_met(query: Search) -> list[Model]:
        if path not in (_Meets.MODELS, _Meets.BOTH):
            return []
        side, title = attacker.side, f"Whom does {target.name} hit?"
        return ask_who_is_caught(table, battle, side, title, target, others.__contains__, query)

    met = models_met(course) if kind is PowerAttack.SLAM else []
    flight = Displacement(
        target.piece, Motion.PUSH, inches, is_exact=True, away_from=attacker.piece, stops_at=stops
    )
    battle.emit(table, flight)
    if kind is PowerAttack.THROW:
        met = models_met(Within((target.piece,), 0, among=()))
    return path, met


def _ask_path(
    table: Table, attack: Attack, kind: PowerAttack, course: Path, others: list[Model]
) -> _Meets:
    options = tuple(Option(id=each, label=each) for each in _Meets)
    field = Choice(key="path", label="It meets", options=options, default=(_Meets.CLEAR,))
    models = pieces_of(others)
    # Where a battlefield finds terrain, the next query says whether there are models too.
    field = asking(
        replace(course, among=(*_TERRAIN, *models)),
        field,
        {_Meets.CLEAR: []},
        any_of={_Meets.BOTH: _TERRAIN, _Meets.MODELS: models},
    )
    counted = "all on its path" if kind is PowerAttack.SLAM else "only those where it lands"
    question = Question(
        side=attack.attacker.side,
        title=f'{attack.target.name} goes {course.inches:g}" straight back. What does it meet?',
        detail=(f"Terrain or a base as large stops it. Of other models, count {counted}.",),
        fields=(field,),
    )
    return _Meets(table.ask(question).choice("path"))


def _collateral(table: Table, battle: Battle, attack: Attack, victim: Model) -> Hurt:
    """Roll collateral damage, which comes of an attack but is none itself."""
    model, power, situation = attack.attacker, attack.weapon.power or 0, CALM
    if AttackCheck.POWER_ATTACK in attack.marks:
        power, situation = (
            power_attack_pow(battle, model, victim),
            Situation(holds=_is_power_attack),
        )
    cause = ModelView(battle, model, situation)
    blow = Blow(f"Collateral on {victim.name}", power, victim, attacker=cause)
    return roll_blow(table, battle, attack._replace(target=victim), blow, may_boost=False)


def _is_power_attack(condition: Condition) -> bool:
    return condition.check is AttackCheck.POWER_ATTACK
