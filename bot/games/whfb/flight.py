"""Fleeing, Panic and dangerous terrain: what can befall a unit in any phase."""

from collections.abc import Sequence

from bot.engine.effects import total_of
from bot.engine.questions import Number, Option, Question, Several
from bot.engine.table import Table
from bot.games.whfb.battle import Battle
from bot.games.whfb.casualties import clear_the_dead, strength_text, take_harm
from bot.games.whfb.leadership import take_leadership_test
from bot.games.whfb.lens import CALM, Lens, Situation, all_in
from bot.games.whfb.schema.words.core import CoreStat, CoreTrait, Moment
from bot.games.whfb.schema.words.movement import MoveStat
from bot.games.whfb.units import Unit, Victim
from bot.games.whfb.wounding import Harm, roll_wards
from bot.wording import counted

NOBODY_PANICS_TOPIC = "panic nearby"


def roll_two_dice(table: Table, battle: Battle, unit: Unit, label: str) -> tuple[int, ...]:
    """For a charge, flight or pursuit. A swift unit keeps the best two of three."""
    swift = all_in(battle, unit, CoreTrait.SWIFT)
    roll = table.roll(unit.side, 3 if swift else 2, f"{unit.name}: {label}")
    kept = tuple(sorted(roll.faces, reverse=True)[:2])
    roll.outcome = f"{sum(kept)}, the best two" if swift else str(sum(kept))
    if swift:
        table.explain(roll.text, [swift.factor("The best two of three dice:")])
    return kept


def roll_to_run(table: Table, battle: Battle, unit: Unit, label: str) -> int:
    """The inches of a flight or a pursuit."""
    if random := Lens(battle, unit).fixed(MoveStat.RANDOM_MOVE):
        return random.rolled(table, unit.side, f"{unit.name}: {label}")
    return sum(roll_two_dice(table, battle, unit, label))


def flee(table: Table, battle: Battle, unit: Unit, away_from: str = "") -> int:
    """Make a flee move, leaving any combat, and return its length."""
    unit.state.turn.began_fleeing |= not unit.state.fleeing
    unit.state.fleeing = True
    battle.disengage(unit)
    inches = roll_to_run(table, battle, unit, "to flee")
    table.result(f'{unit.name}: flees {inches}"' + (f" from {away_from}" if away_from else ""))
    battle.remind(table, Moment.FLIGHT)
    return inches


def can_panic(battle: Battle, unit: Unit) -> bool:
    state = unit.state
    if unit.is_gone or state.fleeing or state.phase.tested_panic or battle.is_engaged(unit):
        return False
    return not Lens(battle, unit).trait(CoreTrait.IMMUNE_TO_PSYCHOLOGY)


def take_panic_test(
    table: Table, battle: Battle, unit: Unit, away_from: str = "the nearest enemy"
) -> bool:
    """Whether it stands. It is for the caller to ask `can_panic` first."""
    unit.state.phase.tested_panic = True
    if take_leadership_test(table, battle, unit, "Panic").passed:
        table.result(f"{unit.name}: no Panic")
        return True
    if Lens(battle, unit).trait(CoreTrait.COWERS):
        unit.state.misses_next_shot = True
        table.result(f"{unit.name}: panics, and misses its next shot")
    else:
        flee(table, battle, unit, away_from)
    return False


def panic_from_losses(table: Table, battle: Battle, unit: Unit, away_from: str) -> None:
    """Call after any casualties outside close combat. A destroyed unit panics its neighbours."""
    survivors = battle.characters_in(unit)
    clear_the_dead(battle)
    if unit.is_gone and not survivors:
        panic_nearby(table, battle, [unit])
        return
    for each in survivors if unit.is_gone else [unit]:
        lost = each.state.phase.models_lost
        is_heavy = 100 * lost >= battle.settings.panic_percent * (battle.models_in(each) + lost)
        if is_heavy and can_panic(battle, each):
            take_panic_test(table, battle, each, away_from)


def panic_nearby(
    table: Table, battle: Battle, lost: Sequence[Unit], spared: Sequence[Unit] = ()
) -> None:
    """These units of one side were destroyed, or broke. Their player says who stood near."""
    army = battle.on_table(lost[0].side) if lost else []
    friends = [each for each in army if each not in spared and can_panic(battle, each)]
    if not friends:
        return
    options = tuple(Option(id=each.name, label=each.name) for each in friends)
    field = Several(key="near", label="Units", options=options, topic=NOBODY_PANICS_TOPIC)
    names = " or ".join(unit.name for unit in lost)
    title = f'Panic: which friends were within {battle.settings.panic_range}" of {names}?'
    answer = table.ask(Question(side=lost[0].side, title=title, fields=(field,), submit="Confirm"))
    for friend in friends:
        if friend.name in answer.several("near"):
            take_panic_test(table, battle, friend)


def take_dangerous_test(
    table: Table,
    battle: Battle,
    unit: Unit,
    situation: Situation = CALM,
    *,
    everyone: bool = False,
    among: Sequence[Unit] = (),
) -> None:
    """Unless `everyone` tests, the owner says how many models crossed. Characters always test.

    `among` limits it to those of the unit and its characters whom the terrain endangers.
    """
    for member in among or battle.members_of(unit):
        lens = Lens(battle, member, None, situation)
        if origin := lens.trait(CoreTrait.SURE_FOOTED):
            table.say(f"{member.name}: no test for dangerous terrain, because of {origin.label}.")
            continue
        models = member.state.models if everyone else _ask_how_many(table, member)
        need = 2 + total_of(lens.modifiers(CoreStat.DANGER))
        roll = table.roll(unit.side, models, f"{member.name}: dangerous terrain", need)
        roll.outcome = f"{roll.failures} failed"
        victim = Victim(member)
        each = lens.fixed(CoreStat.DANGER_WOUNDS)
        failures = range(roll_wards(table, battle, victim, roll.failures))
        wounds = tuple(each.rolled(table, unit.side, "Wounds") if each else 1 for _ in failures)
        taken = take_harm(battle, Harm(victim, wounds)).wounds
        table.result(f"{member.name}: {counted(taken, 'wound')}, {strength_text(battle, member)}")
    panic_from_losses(table, battle, unit, "the nearest enemy")


def _ask_how_many(table: Table, unit: Unit) -> int:
    models = unit.state.models
    if models == 1:
        return 1
    field = Number(
        key="models",
        label="Models",
        high=models,
        default=(str(models),),
        each="Models: {}",
        minor=True,
    )
    title = f"{unit.name}: how many cross dangerous terrain?"
    return table.ask(Question(side=unit.side, title=title, fields=(field,), submit="Roll")).number(
        "models"
    )
