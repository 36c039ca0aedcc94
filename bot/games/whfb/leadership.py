"""Leadership tests. The General and the Battle Standard are asked about only when they matter."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.engine.effects import Modifier, Origin, total_of
from bot.engine.questions import Choice, Option, Question
from bot.engine.table import Table
from bot.games.whfb.army import Role
from bot.games.whfb.battle import Battle
from bot.games.whfb.lens import HIGHEST_CHARACTERISTIC, Lens, Value
from bot.games.whfb.schema.words.core import Characteristic, CoreStat, CoreTrait, Topic
from bot.games.whfb.units import Unit

GENERAL, BATTLE_STANDARD, NEITHER = "general near", "battle standard near", "nobody near"
_BOTH = "both near"


@dataclass(frozen=True)
class Nerve:
    """A Leadership test that has been taken."""

    passed: bool
    faces: tuple[int, ...]
    leadership: int
    """What the dice had to come to at most, with every modifier."""


def leadership_of(battle: Battle, unit: Unit, without: Collection[Unit] = ()) -> Value:
    """The best in the unit. A mount's counts only when it has no rider."""
    values = []
    for member in [each for each in battle.members_of(unit) if each not in without] or [unit]:
        parts = [part for part in member.parts if part.role not in (Role.MOUNT, Role.STEED)]
        for part in [*(parts or member.parts), *filter(None, [member.champion])]:
            values.append(Lens(battle, member, part).value(Characteristic.LEADERSHIP))
    return max(values, key=lambda value: value.number)


def take_leadership_test(
    table: Table,
    battle: Battle,
    unit: Unit,
    label: str,
    modifiers: Sequence[Modifier] = (),
    *,
    double_one_passes: bool = False,
    only_double_one: bool = False,
    margin_matters: bool = False,
    without: Collection[Unit] = (),
) -> Nerve:
    """`without` are characters who lend nothing.

    With `margin_matters`, a better Leadership is worth asking about even if the test still fails.
    """
    if origin := Lens(battle, unit).trait(CoreTrait.PASSES_LEADERSHIP):
        table.say(f"{unit.name}: {label} passed, because of {origin.label}.")
        return Nerve(True, (), HIGHEST_CHARACTERISTIC)
    test = _Test(table, battle, unit, label, modifiers, without)
    test.double_one_passes = double_one_passes or only_double_one
    test.only_double_one = only_double_one
    test.margin_matters = margin_matters
    return test.take()


class _Test:
    double_one_passes = only_double_one = margin_matters = False

    def __init__(
        self,
        table: Table,
        battle: Battle,
        unit: Unit,
        label: str,
        modifiers: Sequence[Modifier],
        without: Collection[Unit],
    ) -> None:
        self._table = table
        self._battle = battle
        self._unit = unit
        self._label = f"{unit.name}: {label}"
        self._modifiers = tuple(modifiers)
        self._own = leadership_of(battle, unit, without)
        leaders = [
            each
            for each in battle.surviving(unit.side)
            if each not in without and self._can_lead(each)
        ]
        self._general = next((each for each in leaders if each.profile.is_general), None)
        self._bearer = next((each for each in leaders if each.profile.is_battle_standard), None)

    def take(self) -> Nerve:
        faces = self._roll(self._label)
        if not self._passes(faces, self._own):
            general_helps = self._general_would_help(faces)
            near = self._ask(self._general if general_helps else None, self._bearer)
            if GENERAL in near:
                self._use_general()
            if BATTLE_STANDARD in near and not self._passes(faces, self._own):
                faces = self._roll(f"{self._label}, re-rolled for the Battle Standard")
                if (
                    not general_helps
                    and self._general_would_help(faces)
                    and self._ask(self._general, None)
                ):
                    self._use_general()
        needed = self._needed(self._own)
        passed = self._passes(faces, self._own)
        Value(needed, (*self._own.parts, *self._modifiers)).explain(
            self._table, f"{self._label}, Leadership"
        )
        against = "needing double 1" if self.only_double_one else f"against Leadership {needed}"
        self._line.outcome = f"{sum(faces)} {against}, {'passed' if passed else 'failed'}"
        return Nerve(passed, faces, needed)

    def _can_lead(self, character: Unit) -> bool:
        host = self._battle.host_of(character).state
        return not (host.fleeing or host.in_reserve or character.state.rider_lost)

    def _roll(self, label: str) -> tuple[int, ...]:
        self._line = self._table.roll(self._unit.side, 2, label)
        self._line.outcome = str(sum(self._line.faces))
        return tuple(self._line.faces)

    def _needed(self, leadership: Value) -> int:
        return min(HIGHEST_CHARACTERISTIC, leadership.number + total_of(self._modifiers))

    def _passes(self, faces: tuple[int, ...], leadership: Value) -> bool:
        if faces == (1, 1) and self.double_one_passes:
            return True
        return not self.only_double_one and sum(faces) <= self._needed(leadership)

    def _generals(self) -> Value:
        assert self._general is not None
        number = Lens(self._battle, self._general).value(Characteristic.LEADERSHIP).number
        origin = Origin(f"from {self._general.name}", self._battle.rules.cite(Topic.LEADERSHIP))
        return Value(number, (Modifier(number, origin),))

    def _general_would_help(self, faces: tuple[int, ...]) -> bool:
        if self._general is None or self._passes(faces, self._own):
            return False
        is_better = self._generals().number > self._own.number
        return is_better and (self.margin_matters or self._passes(faces, self._generals()))

    def _use_general(self) -> None:
        self._own = self._generals()

    def _ask(self, general: Unit | None, bearer: Unit | None) -> set[str]:
        """Which of the two are in range. One that stands in the unit needs no asking."""
        leaders = {
            role: each for role, each in ((GENERAL, general), (BATTLE_STANDARD, bearer)) if each
        }
        near = {role for role, each in leaders.items() if self._battle.host_of(each) is self._unit}
        options = [self._option(role, each) for role, each in leaders.items() if role not in near]
        if not options:
            return near
        if len(options) > 1:
            options.append(Option(id=_BOTH, label="Both"))
        options.append(Option(id=NEITHER, label="Neither" if len(options) > 1 else "Not in range"))
        field = Choice(key="leaders", label="In range", options=tuple(options), default=(NEITHER,))
        question = Question(
            side=self._unit.side, title=f"{self._label}. Who is in range?", fields=(field,)
        )
        chosen = self._table.ask(question).choice("leaders")
        return set(leaders) if chosen == _BOTH else near | ({chosen} - {NEITHER})

    def _option(self, role: str, leader: Unit) -> Option:
        extra = total_of(Lens(self._battle, leader).modifiers(CoreStat.COMMAND_RANGE))
        return Option(
            id=role, label=f'{leader.name} within {self._battle.settings.command_range + extra}"'
        )
