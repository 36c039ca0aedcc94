"""Tokens that run down on a scenario's elements, and the blast when the last is gone."""

from bot.engine.table.dice import DiceExpression
from bot.engine.table.table import Table
from bot.games.warmachine.attacks.bystanders import ask_who_stands_there
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage.rolls import Blow, plan_damage, roll_damage
from bot.games.warmachine.rules.steps import inflict
from bot.games.warmachine.rules.unknowns import learn
from bot.games.warmachine.scenario.elements import Holders, PlacedElement, elements_in_play
from bot.games.warmachine.schema.words.core import CardStat, DamageType
from bot.games.warmachine.schema.words.scenario import Countdown
from bot.wording import counted

_D3 = DiceExpression(1, 3)
_TYPES = frozenset([DamageType.MAGICAL, DamageType.BLAST])


def tokens_left(battle: Battle) -> dict[str, int]:
    """For each element that still has any."""
    countdown = battle.settings.countdown
    if countdown is None:
        return {}
    names = (each.name for each in elements_in_play(battle, *countdown.of))
    left = {name: countdown.tokens - battle.state.tokens.get(name, 0) for name in names}
    return {name: count for name, count in left.items() if count > 0}


def bonus_for(battle: Battle, element: PlacedElement) -> int:
    countdown = battle.settings.countdown
    if countdown is None or element.terms.name not in countdown.of:
        return 0
    return 0 if element.name in tokens_left(battle) else countdown.points


def count_down(table: Table, battle: Battle, holders: Holders, chosen: str) -> bool:
    """Returns whether a blast has felled any model."""
    countdown, left = battle.settings.countdown, tokens_left(battle)
    if countdown is None or not left:
        return False
    elements = elements_in_play(battle, *countdown.of)
    if holder := holders.get(elements[-1]):
        name, taken = chosen, table.total(holder, _D3, f"Tokens taken from {chosen}")
    else:
        roll = table.roll(battle.state.active, 1, "The element that loses a token")
        roll.outcome = name = elements[(roll.faces[0] - 1) * len(elements) // 6].name
        taken = 1
    if name not in left:
        return False
    battle.state.tokens[name] = min(countdown.tokens, battle.state.tokens.get(name, 0) + taken)
    table.result(f"{name}: {counted(max(0, left[name] - taken), 'token')} left")
    return taken >= left[name] and _explode(table, battle, name, countdown)


def _explode(table: Table, battle: Battle, name: str, countdown: Countdown) -> bool:
    title = (
        f'{name} explodes. Who is inside it, or within {countdown.within}" of one with no inside?'
    )
    caught = ask_who_stands_there(table, battle, battle.state.active, title)
    hurts = []
    for model in caught:
        learn(table, battle, model, [CardStat.ARM], boxes=True)
        blow = Blow(f"Blast on {model.name}", countdown.pow, model, _TYPES)
        hurts.append(roll_damage(table, battle, blow, plan_damage(battle, blow)))
    inflict(table, battle, hurts)
    return any(model.is_gone for model in caught)
