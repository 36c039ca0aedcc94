"""A game in progress: its state, its armies and its rules together."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from string import ascii_uppercase
from typing import Any, NamedTuple

from bot.engine.names import numbered
from bot.engine.play.adjustables import THE_GAME
from bot.engine.queries.answerers import Battlefield
from bot.engine.queries.pieces import Piece
from bot.engine.queries.with_words import NO_WORDS
from bot.engine.rules.active import Key
from bot.engine.rules.auras import AuraRanges
from bot.engine.rules.battle import BaseBattle
from bot.engine.rules.modifiers import Origin
from bot.engine.rules.possible import Possible
from bot.engine.rules.view import Projection, RuleView
from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.army import Army, ArmyUnit
from bot.games.warmachine.ranges import Ranges
from bot.games.warmachine.rules import auras
from bot.games.warmachine.rules.keywords import Words, keywords_among
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.schema.buildings import Floor
from bot.games.warmachine.schema.effects import FreeAttack
from bot.games.warmachine.schema.words.core import Moment
from bot.games.warmachine.state import (
    Fate,
    Lasting,
    ModelState,
    SideState,
    Source,
    State,
    UnitState,
)
from bot.games.warmachine.units import Model, Unit


class AttackDue(NamedTuple):
    """An attack that a rule lets a model make at once."""

    model: Model
    target: Model | None
    """None leaves it to the model's player."""
    step: FreeAttack
    origin: Origin


class Battle(BaseBattle[Model]):
    def __init__(
        self,
        state: State,
        armies: Mapping[Side, Army],
        rules: Rulebook,
        battlefield: Battlefield | None = None,
    ) -> None:
        super().__init__(rules.pack, battlefield)
        self.state = state
        self.armies = armies
        self.rules = rules
        self.settings = rules.settings
        self.units: list[Unit] = []
        self.models: list[Model] = []
        self.watchers: dict[Key, list[Model]] = {}
        """Those with an effect about other models. They are kept for as long as the auras."""
        self.free_attacks: list[AttackDue] = []
        """Like `due`, for the steps that make an attack."""
        self.choices: dict[Hashable, str] = {}
        """What a player has chosen once for all of this order's attacks."""
        self.on_activating: dict[Unit, Callable[[], None]] = {}
        """Called once, as this order first has the unit act."""
        self._doubts_are_near = False
        self.take_in_additions()

    def take_in_additions(self) -> None:
        """Call after appending units or models to the state."""
        for unit in self.state.units[len(self.units) :]:
            army = self.armies[unit.side]
            listed = None if unit.profile is None else army.units[unit.profile]
            self.units.append(Unit(len(self.units), unit, listed))
        for each in self.state.models[len(self.models) :]:
            model = Model(len(self.models), each, self.units[each.unit])
            self.models.append(model)
            if each.fate is not Fate.MISCOUNTED:
                model.unit.all_models.append(model)

    def bearers(self) -> list[Model]:
        return self.models

    def place_of(self, bearer: Model) -> Piece | None:
        """Ranges are kept for each trooper, as a short one seldom covers a whole unit."""
        return bearer.piece if bearer.is_on_table else None

    @property
    def ranges(self) -> Ranges:
        return Ranges(self.state, self.known(NO_WORDS), self._table, self._doubts_are_near)

    @contextmanager
    def supposing_in_range(self) -> Iterator[None]:
        """For a look at what could happen, which is not yet worth a question."""
        self._doubts_are_near = True
        try:
            with self.asking_nobody():
                yield
        finally:
            self._doubts_are_near = False

    def unit_may_have_moved(self, unit: Unit) -> None:
        for model in filter(self.place_of, unit.models) if self.state.auras else ():
            self.may_have_moved(model)

    def auras(self, asker: RuleView[Model, Any, Any]) -> Sequence[Projection]:
        if self._auras is None:
            self._auras = auras.shared(self.rules.aura_keys, super().auras(asker))
        return self._auras

    def reaches(self, aura: Projection, view: RuleView[Model, Any, Any]) -> bool:
        return auras.reaches(self.ranges, aura, view)

    def forget_auras(self) -> None:
        super().forget_auras()
        self.watchers = {}

    def possible_for_all(self) -> Possible:
        lasting = self.state.lasting
        floors = (each.body.floors for each in self.rules.buildings.values())
        names = [name for floor in chain(*floors) for name in floor.grant]
        names += [each.name for each in lasting if each.kind is Source.CONDITION]
        effects = chain.from_iterable(each.effects + each.caster_effects for each in lasting)
        return self.pack.possible.of(tuple(dict.fromkeys(names)), tuple(effects))

    def possible_for_each(self) -> dict[Model, Possible]:
        possible: dict[Model, Possible] = {}
        for unit in self.units:
            own = self.pack.possible.of(unit.profile.every_rule_name, ())
            possible |= dict.fromkeys(unit.all_models, own)
        return possible

    def side_state(self, side: Side) -> SideState:
        return self.state.sides[side]

    def aura_ranges(self) -> AuraRanges:
        return self.state.auras

    def find(self, name: str) -> Unit | None:
        """The unit of this name, or the unit of the trooper of this name."""
        for unit in self.units:
            if unit.state.name == name:
                return unit
        return next((model.unit for model in self.models if model.name == name), None)

    def unit(self, name: str) -> Unit:
        """The unit of a name that has been through `clarify`."""
        unit = self.find(name)
        assert unit is not None, name
        return unit

    def named(self, name: str) -> list[Model]:
        """The models in play that a name stands for: one trooper, or a whole unit."""
        unit = self.unit(name)
        if name == unit.name:
            return unit.models
        return [model for model in unit.models if model.name == name]

    def on_table(self, side: Side | None = None) -> list[Unit]:
        """The units on the table, without the buildings."""
        own = self.units if side is None else [u for u in self.units if u.state.side is side]
        return [unit for unit in own if unit.is_on_table]

    def yet_to_activate(self, side: Side) -> Iterator[Unit]:
        """The units that have not finished an activation, so the one that is acting too."""
        for unit in self.units:
            if unit.state.side is side and not unit.state.activated and unit.is_on_table:
                yield unit

    def targets_for(self, side: Side) -> list[Unit]:
        """The enemies on the table, and then the buildings."""
        return [*self.on_table(side.other), *(each.unit for each in self.buildings())]

    def models_of(self, side: Side | None = None) -> list[Model]:
        return [model for unit in self.on_table(side) for model in unit.models]

    def buildings(self) -> list[Model]:
        buildings = [unit for unit in self.units if unit.is_building]
        return [model for unit in buildings for model in unit.models]

    def occupants_of(self, building: Model) -> list[Model]:
        inside = ((model, model.state.room) for model in self.models_of())
        return [model for model, room in inside if room and room.building == building.id]

    def building_of(self, unit: Unit) -> Model | None:
        """The building that it is in."""
        room = next((model.state.room for model in unit.models if model.state.room), None)
        return self.models[room.building] if room else None

    def floors_of(self, building: Model) -> tuple[Floor, ...]:
        kind = self.rules.buildings.get(building.card.name)
        return kind.body.floors if kind else ()

    def floor_of(self, model: Model) -> Floor | None:
        room = model.state.room
        floors = self.floors_of(self.models[room.building]) if room else ()
        return floors[room.floor] if room and room.floor < len(floors) else None

    def controller_of(self, model: Model) -> Model | None:
        """The model that controls it, even one that has fallen."""
        controller = model.unit.state.controller
        return None if controller is None else self.units[controller].all_models[0]

    def leader_of(self, side: Side) -> Model | None:
        """Even one that has fallen."""
        leaders = (unit for unit in self.units if unit.side is side and unit.profile.is_leader)
        return next((unit.all_models[0] for unit in leaders), None)

    @cached_property
    def keywords(self) -> frozenset[Words]:
        return keywords_among([each.card for unit in self.units for each in unit.profile.troopers])

    def battlegroup_of(self, controller: Model) -> list[Model]:
        leader = controller.unit
        if controller is not leader.all_models[0]:
            return []
        cohorts = [unit for unit in self.units if unit.state.controller == leader.id]
        return [model for unit in cohorts if not unit.state.in_reserve for model in unit.models]

    def opponents_of(self, model: Model) -> list[Model]:
        """The enemies that it is in melee with: its engagers, then those that it engages."""
        engaged = [self.models[other] for one, other in self.state.reaches if one == model.id]
        return [*self.engagers_of(model), *engaged]

    def engagers_of(self, model: Model) -> list[Model]:
        """The enemies whose melee range it is in."""
        return [self.models[one] for one, other in self.state.reaches if other == model.id]

    def lasting_on(self, model: Model) -> list[Lasting]:
        lasting = self.state.lasting
        return [each for each in lasting if model.id in each.models] if lasting else []

    @property
    def acting(self) -> Unit | None:
        return self.units[self.state.activation.unit] if self.state.activation else None

    def remind(self, table: Table, moment: Moment) -> None:
        self.rules.show_reminders(table, moment, self.state.shown)


def opening_state(armies: Mapping[Side, Army]) -> State:
    """Twins are numbered across both armies, so that every name means one unit."""
    listed = [(side, index, unit) for side in Side for index, unit in enumerate(armies[side].units)]
    _, *names = numbered([THE_GAME, *(unit.renamed or unit.name for _, _, unit in listed)])
    first_id = {Side.RED: 0, Side.BLUE: len(armies[Side.RED].units)}
    units: list[UnitState] = []
    models: list[ModelState] = []
    for name, (side, index, unit) in zip(names, listed, strict=True):
        controller = None if unit.controller is None else first_id[side] + unit.controller
        models += models_for(unit, len(units))
        units.append(UnitState(name=name, side=side, profile=index, controller=controller))
    return State(version=1, units=units, models=models, sides={side: SideState() for side in Side})


def models_for(unit: ArmyUnit, unit_id: int) -> list[ModelState]:
    """Troopers are lettered, and a lone attachment goes by its card's name."""
    cards = [index for index, troopers in enumerate(unit.troopers) for _ in range(troopers.count)]
    if len(cards) == 1:
        return [ModelState(unit=unit_id, lost_rules=unit.troopers[0].card.lost_rules)]
    letters = iter(ascii_uppercase)
    models = []
    for index in cards:
        troopers = unit.troopers[index]
        is_named = troopers.count == 1 and troopers.card.name != unit.name
        tag = troopers.card.name.removeprefix(unit.name).strip() if is_named else next(letters)
        lost = troopers.card.lost_rules
        models.append(ModelState(unit=unit_id, card=index, tag=tag, lost_rules=lost))
    return models
