"""A game in progress: its state, its armies and its rules together."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.engine.dials import THE_GAME
from bot.engine.effects import Origin
from bot.engine.names import numbered
from bot.engine.rulebook import Defined
from bot.engine.sides import Side
from bot.engine.table import OverBudget
from bot.games.opr.army import Army
from bot.games.opr.holdings import Held
from bot.games.opr.profiles import Profile, RuleRef
from bot.games.opr.rulebook import Rulebook
from bot.games.opr.schema.clauses import Action, Spell
from bot.games.opr.schema.effects import Step
from bot.games.opr.state import Activation, ModelState, SideState, State, UnitState
from bot.games.opr.units import Kind, Model, Unit

MAX_RULE_LOOKUPS = 1_000_000


@dataclass(frozen=True)
class Use:
    """Steps to carry out, and who they come from."""

    steps: Sequence[Step]
    origin: Origin
    user: Unit
    target: Unit
    rating: int = 0
    caster: Model | None = None
    is_spell: bool = False


class Battle:
    def __init__(self, state: State, armies: Mapping[Side, Army], rules: Rulebook) -> None:
        self.state = state
        self.armies = armies
        self.rules = rules
        self.settings = rules.settings
        self.due: list[Use] = []
        """What triggers have set off. It is empty between orders, so it is never stored."""
        self.reminded_of: dict[int, set[RuleRef]] = {}
        """By unit, the unknown rules that this order's ruling already shows."""
        self.gathered: dict[Hashable, Sequence[Held]] = {}
        """What lenses have worked out, by all that it depends on. The look-ups bound it."""
        self._lookups = 0
        self._kinds: dict[Profile, Kind] = {}
        self._listed_kinds = {
            side: [self.kind_of(profile) for profile in army.profiles]
            for side, army in armies.items()
        }
        self.units = [self._unit(index, unit) for index, unit in enumerate(state.units)]

    @cached_property
    def book_spells(self) -> dict[Side, list[tuple[str, Defined[Spell]]]]:
        """Each with the id of its book."""
        return {
            side: [(spell.book, spell.defined()) for spell in army.spells]
            for side, army in self.armies.items()
        }

    def count_lookups(self, effects: int) -> None:
        """Bounds the work that a huge pack and a huge unit can cause between them."""
        self._lookups += effects
        if self._lookups > MAX_RULE_LOOKUPS:
            raise OverBudget(f"{MAX_RULE_LOOKUPS:,} look-ups of special rules")

    def kind_of(self, profile: Profile) -> Kind:
        if (kind := self._kinds.get(profile)) is None:
            kind = self._kinds[profile] = Kind(profile, self.rules)
        return kind

    def find(self, name: str) -> Unit | None:
        return next((unit for unit in self.units if unit.state.name == name), None)

    def unit(self, name: str) -> Unit:
        """For a name that has been through `clarify`."""
        return next(unit for unit in self.units if unit.state.name == name)

    def add_unit(self, name: str, side: Side, models: list[Model]) -> Unit:
        if self.find(name):
            others = [unit.name for unit in self.units if unit.name != name]
            *_, name = numbered([*others, name, name])
        state = UnitState(name=name, side=side, models=[model.state for model in models])
        self.state.units.append(state)
        self.units.append(Unit(len(self.units), state, models))
        return self.units[-1]

    def take_model(self, unit: Unit, model: Model) -> None:
        index = unit.models.index(model)
        del unit.models[index], unit.state.models[index]

    def surviving(self, side: Side | None = None) -> list[Unit]:
        return list(self._surviving(side))

    def in_play(self, side: Side | None = None) -> list[Unit]:
        """On the table, or in a transport that is."""
        return [unit for unit in self.surviving(side) if not self.is_off_table(unit)]

    def on_table(self, side: Side | None = None) -> list[Unit]:
        return [unit for unit in self.in_play(side) if unit.state.transport is None]

    def ready(self, side: Side | None = None) -> list[Unit]:
        return [unit for unit in self.in_play(side) if not unit.state.activated]

    def is_any_ready(self, side: Side | None = None) -> bool:
        waiting = (unit for unit in self._surviving(side) if not unit.state.activated)
        return any(not self.is_off_table(unit) for unit in waiting)

    def is_off_table(self, unit: Unit) -> bool:
        carrier = self.transport_of(unit)
        return unit.state.in_ambush or (carrier is not None and carrier.state.in_ambush)

    def transport_of(self, unit: Unit) -> Unit | None:
        return None if unit.state.transport is None else self.units[unit.state.transport]

    def passengers(self, transport: Unit) -> list[Unit]:
        aboard = (unit for unit in self.units if unit.state.transport == transport.id)
        return [unit for unit in aboard if not unit.is_destroyed]

    @property
    def active(self) -> Unit | None:
        return self.units[self.state.activation.unit] if self.state.activation else None

    def activation_of(self, unit: Unit) -> Activation | None:
        return self.state.activation if self.active is unit else None

    def action_of(self, unit: Unit) -> Defined[Action] | None:
        activation = self.activation_of(unit)
        return self.rules.actions.get(activation.action or "") if activation else None

    def controller(self, unit: Unit) -> Side:
        activation = self.activation_of(unit)
        return unit.side.other if activation and activation.is_panicked else unit.side

    def commanded_by(self, side: Side) -> list[Unit]:
        return [unit for unit in self.surviving() if self.controller(unit) is side]

    def may_still_command(self, side: Side) -> bool:
        own = self.state.sides[side]
        unused = (
            each for each in self.rules.commands.values() if each.name not in own.commands_used
        )
        can_pay = any(command.body.cost <= own.command_points for command in unused)
        return can_pay and not own.passed and any(self._surviving(side))

    def _surviving(self, side: Side | None) -> Iterator[Unit]:
        for unit in self.units:
            if side in (None, unit.state.side) and not unit.is_destroyed:
                yield unit

    def _unit(self, index: int, state: UnitState) -> Unit:
        listed = self._listed_kinds[state.side]
        models = [
            Model(each, self.kind_of(each.corrected) if each.corrected else listed[each.profile])
            for each in state.models
        ]
        return Unit(index, state, models)


def opening_state(armies: Mapping[Side, Army]) -> State:
    """Twins are numbered across both armies, so that every name means one unit."""
    listed = [(side, unit) for side in Side for unit in armies[side].units]
    _, *names = numbered([THE_GAME, *(unit.name for _, unit in listed)])
    units = [
        UnitState(name=name, side=side, models=[ModelState(profile=each) for each in unit.models])
        for name, (side, unit) in zip(names, listed, strict=True)
    ]
    return State(version=1, units=units, sides={side: SideState() for side in Side})
