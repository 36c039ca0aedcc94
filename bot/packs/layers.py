"""Lay overlays over a base pack, and pin the result for one game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import JsonValue, ValidationError

from bot.errors import RefereeError
from bot.packs.faults import Fault, KeyPath, PackError, problems_in
from bot.packs.model import Clause, PackSchema, Pin, PinnedClause, Switch
from bot.packs.pack import Pack, Placed
from bot.packs.values import settable_values, setting_key, with_value
from bot.wording import quoted, suggestion


@dataclass(frozen=True)
class Choices:
    """What the players of one game switched on and off."""

    scenario: str | None = None
    without: tuple[str, ...] = ()


class Stack:
    """A pack together with all that it extends, base first."""

    def __init__(self, stack_id: str, game: str, schema: PackSchema, packs: Sequence[Pack]) -> None:
        self.id = stack_id
        self.game = game
        self.schema = schema
        self.packs = packs
        self._layered: list[Placed] = []
        for pack in packs:
            self._layered = _without(self._layered, pack.header.drop) + pack.clauses
        self.clauses = _in_force(self._layered)

    @cached_property
    def ever_settable(self) -> set[str]:
        """Setting a value in a clause that is switched off does nothing, and is no mistake."""
        return set(settable_values(placed.clause for pack in self.packs for placed in pack.clauses))

    def switches(self, switch: Switch) -> list[Clause]:
        return [placed.clause for placed in self.clauses if placed.clause.switch is switch]

    def falls_with(self, clause_id: str) -> list[Clause]:
        """The other clauses that dropping this one would take with it."""
        left = {placed.clause.id for placed in _in_force(_without(self._layered, [clause_id]))}
        others = (placed.clause for placed in self.clauses if placed.clause.id != clause_id)
        return [clause for clause in others if clause.id not in left]

    def pin(self, choices: Choices | None = None) -> Pin:
        """The rules for a game with these choices. With None, every switch is left on."""
        pinner = self._pinner(choices)
        if pinner.faults:
            raise PackError(pinner.faults)
        return pinner.pin()

    def faults(self) -> list[Fault]:
        """Everything that would stop a game, whichever scenario it chose."""
        faults = list(self._unknown_names())
        scenarios = [None, *(clause.id for clause in self.switches(Switch.SCENARIO))]
        for scenario in scenarios:
            pinner = self._pinner(Choices(scenario))
            faults += pinner.faults
            if pinner.settings_are_whole:
                faults += pinner.game_faults()
        return faults

    def _pinner(self, choices: Choices | None) -> "_Pinner":
        off = self._switched_off(choices) if choices else []
        return _Pinner(self, _in_force(_without(self._layered, off)))

    def _switched_off(self, choices: Choices) -> list[str]:
        scenarios = [clause.id for clause in self.switches(Switch.SCENARIO)]
        if choices.scenario and choices.scenario not in scenarios:
            advice = suggestion(choices.scenario, scenarios)
            raise RefereeError(f"{self.id} has no scenario {quoted(choices.scenario)}. {advice}")
        options = [clause.id for clause in self.switches(Switch.OPTION)]
        unchosen = [scenario for scenario in scenarios if scenario != choices.scenario]
        return unchosen + [option for option in choices.without if option in options]

    def _unknown_names(self) -> Iterable[Fault]:
        known: set[str] = set()
        for pack in self.packs:
            for index, name in enumerate(pack.header.drop):
                if name not in known:
                    yield pack.fault(("drop", index), _no_such_clause(name, known))
            known |= {placed.clause.id for placed in pack.clauses} | pack.unreadable_ids
            for placed in pack.clauses:
                for name in set(placed.clause.needs) - known:
                    yield placed.fault(("needs",), _no_such_clause(name, known))


def _no_such_clause(name: str, known: set[str]) -> str:
    return f"There is no clause {quoted(name)}. {suggestion(name, sorted(known))}"


def _without(layered: list[Placed], ids: Iterable[str]) -> list[Placed]:
    """Dropping a clause brings back the one that it had replaced, if any."""
    remaining = list(layered)
    for clause_id in ids:
        versions = [index for index, each in enumerate(remaining) if each.clause.id == clause_id]
        if versions:
            del remaining[versions[-1]]
    return remaining


def _in_force(layered: list[Placed]) -> list[Placed]:
    """The newest version of each clause, less those whose needs are not met."""
    remaining = layered
    while True:
        present = {placed.clause.id for placed in remaining}
        supported = [placed for placed in remaining if present.issuperset(placed.clause.needs)]
        if len(supported) == len(remaining):
            break
        remaining = supported
    newest = {placed.clause.id: placed for placed in remaining}
    return [placed for placed in remaining if newest[placed.clause.id] is placed]


@dataclass
class _Pinner:
    """Carries out every `set`, in order."""

    stack: Stack
    placed: list[Placed]
    faults: list[Fault] = field(default_factory=list)
    settings_are_whole: bool = True

    def __post_init__(self) -> None:
        self._origins = {each.clause.id: each for each in self.placed}
        self._clauses = {each.clause.id: each.clause for each in self.placed}
        self._inner = settable_values(self._clauses.values())
        self._settings: dict[str, JsonValue] = {}
        self._set_by: dict[str, str] = {}
        for each in self.placed:
            self._check_short_names(each)
            for key, value in each.clause.set.items():
                self._set(each, key, value)
        self._settle_settings()

    def pin(self) -> Pin:
        clauses = [
            PinnedClause(
                pack=self._origins[clause.id].pack,
                clause=clause.model_dump(mode="json", exclude_defaults=True),
            )
            for clause in self._clauses.values()
        ]
        return Pin(
            id=self.stack.id,
            game=self.stack.game,
            clauses=clauses,
            settings=self._settings,
            set_by=self._set_by,
        )

    def game_faults(self) -> list[Fault]:
        found = self.stack.schema.check(self.pin())
        return [self._blame(fault.clause, fault.path, fault.message) for fault in found]

    def _blame(self, clause_id: str, path: KeyPath, message: str) -> Fault:
        if origin := self._origins.get(clause_id):
            return origin.fault(path, message)
        return self.stack.packs[-1].fault(("drop",), message)

    def _check_short_names(self, placed: Placed) -> None:
        for name, path in placed.clause.settings.items():
            if setting_key(name) not in self._inner:
                message = f"This clause has no value at {quoted(path)}."
                self.faults.append(placed.fault(("settings", name), message))

    def _set(self, placed: Placed, written: str, value: JsonValue) -> None:
        key = setting_key(written)
        if key in self.stack.schema.settings.model_fields:
            self._settings[key] = value
            self._set_by[key] = placed.clause.id
        elif place := self._inner.get(key):
            try:
                changed = with_value(self._clauses[place.clause], place.path, value)
            except ValidationError as error:
                self.faults += [placed.fault(("set", written), m) for _, m in problems_in(error)]
            else:
                self._clauses[place.clause] = changed
                self._set_by[place.key] = placed.clause.id
        elif key not in self.stack.ever_settable:
            keys = [*self.stack.schema.settings.model_fields, *self._inner]
            message = f"There is no such setting. {suggestion(key, keys)}"
            self.faults.append(placed.fault(("set", written), message))

    def _settle_settings(self) -> None:
        try:
            settings = self.stack.schema.settings.model_validate(self._settings)
        except ValidationError as error:
            self.settings_are_whole = False
            for path, message in problems_in(error):
                self.faults.append(self._setting_fault(str(path[0]), message))
        else:
            self._settings = settings.model_dump(mode="json")

    def _setting_fault(self, key: str, message: str) -> Fault:
        if key not in self._set_by:
            advice = "Keep the clause that sets it, or set it yourself."
            return self._blame("", (), f"The game needs the setting {quoted(key)}. {advice}")
        origin = self._origins[self._set_by[key]]
        written = next(each for each in origin.clause.set if setting_key(each) == key)
        return origin.fault(("set", written), message)
