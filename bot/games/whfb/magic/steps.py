"""Take a spell's steps in order."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.games.whfb.magic import changing, harming, reaching
from bot.games.whfb.magic.working import Working
from bot.games.whfb.schema import spell_steps as steps
from bot.games.whfb.units import Unit


def _roll(work: Working, step: steps.RollDie) -> None:
    (work.rolled,) = work.table.roll(work.casting.side, 1, step.roll).faces


def _stop(work: Working, step: steps.Stop) -> None:
    if work.units_for(step):
        work.stopped.add(step.stop)


def _remind(work: Working, step: steps.Remind) -> None:
    work.table.remind(step.remind)


_Handlers = dict[type[steps.BaseStep], Callable[[Working, Any], None]]

# These ask their `if` of each unit or model themselves.
_FOR_EACH: _Handlers = {
    steps.Push: reaching.push,
    steps.FailTest: reaching.fail_test,
    steps.PickModels: reaching.pick_models,
    steps.Hit: harming.hit,
    steps.Wound: harming.wound,
    steps.Slay: harming.slay,
    steps.Contest: harming.contest,
    steps.Give: changing.give,
    steps.Drain: changing.drain,
    steps.Rally: changing.rally,
    steps.Restore: changing.restore,
    steps.Stop: _stop,
}
_ONCE: _Handlers = {
    steps.PlaceTemplate: reaching.place_template,
    steps.DrawLine: reaching.draw_line,
    steps.Vortex: reaching.move_vortex,
    steps.Comet: reaching.call_comet,
    steps.TurnTo: reaching.turn_to,
    steps.RollDie: _roll,
    steps.Heal: changing.heal,
    steps.GainPower: changing.gain_power,
    steps.LosePower: changing.lose_power,
    steps.Forget: changing.forget,
    steps.Transform: changing.transform,
    steps.Remind: _remind,
}


def take_steps(work: Working, todo: Sequence[steps.Step]) -> None:
    struck: list[Unit] = []
    index = 0
    while index < len(todo):
        step = todo[index]
        index += 1
        work.table.count_step()
        if type(step) in _FOR_EACH:
            _FOR_EACH[type(step)](work, step)
        elif not work.applies(step):
            continue
        elif isinstance(step, steps.Jump):
            struck += work.units
            if reaching.jump(work, step, struck):
                index = 0
        else:
            _ONCE[type(step)](work, step)
