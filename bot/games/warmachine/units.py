"""Units and models as the rules see them: their state joined to their cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.engine.queries.pieces import Piece, PieceKind
from bot.engine.sides import Side
from bot.games.warmachine.army import ArmyUnit, Card, Mode, ModelType
from bot.games.warmachine.state import EMPTY_RECORD, ActivationRecord, Fate, ModelState, UnitState


@dataclass(eq=False, slots=True)
class Unit:
    """All that takes one activation. A single model is a unit too."""

    id: int
    state: UnitState
    listed: ArmyUnit | None
    all_models: list["Model"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def piece(self) -> Piece:
        return Piece(PieceKind.BUILDING if self.is_building else PieceKind.UNIT, self.id, self.name)

    @property
    def side(self) -> Side:
        return self.state.side

    @property
    def profile(self) -> ArmyUnit:
        profile = self.state.corrected or self.listed
        assert profile is not None
        return profile

    @property
    def type(self) -> ModelType:
        return self.profile.troopers[0].card.type

    @property
    def is_building(self) -> bool:
        # A building is never in a list.
        return self.listed is None and self.type is ModelType.BUILDING

    @property
    def is_on_table(self) -> bool:
        """A building is terrain, and doesn't count."""
        return not (self.state.in_reserve or self.is_gone or self.is_building)

    @property
    def models(self) -> list["Model"]:
        """The models that are in play."""
        return [model for model in self.all_models if model.state.fate is None]

    @property
    def destroyed_grunts(self) -> list["Model"]:
        fallen = (model for model in self.all_models if model.state.fate is Fate.DESTROYED)
        return [model for model in fallen if model.is_grunt]

    @property
    def is_gone(self) -> bool:
        for model in self.all_models:  # noqa: SIM110 (thrice as quick as all(), on a hot path)
            if model.state.fate is None:
                return False
        return True


@dataclass(eq=False, slots=True)
class Model:
    id: int
    state: ModelState
    unit: Unit

    @property
    def name(self) -> str:
        return f"{self.unit.name} {self.state.tag}".rstrip()

    @property
    def piece(self) -> Piece:
        return self.unit.piece if self.is_building else Piece(PieceKind.MODEL, self.id, self.name)

    @property
    def side(self) -> Side:
        return self.unit.state.side

    @property
    def card(self) -> Card:
        return self.unit.profile.troopers[self.state.card].card

    @property
    def type(self) -> ModelType:
        return self.card.type

    @property
    def record(self) -> ActivationRecord:
        return self.state.deeds or EMPTY_RECORD

    @record.setter
    def record(self, record: ActivationRecord) -> None:
        self.state.deeds = None if record == EMPTY_RECORD else record

    @property
    def is_gone(self) -> bool:
        return self.state.fate is not None

    @property
    def is_building(self) -> bool:
        return self.unit.is_building

    @property
    def boxes(self) -> int:
        return self.card.all_boxes

    @property
    def boxes_left(self) -> int:
        return self.boxes - self.state.damage

    @property
    def is_on_table(self) -> bool:
        return not self.is_gone and self.unit.is_on_table

    @property
    def melee_range(self) -> int:
        """Its longest melee RNG, or 0 if it has no melee weapon."""
        ranges = (weapon.range for weapon in self.card.weapons if weapon.mode is Mode.MELEE)
        return max(ranges, default=1 if self.card.is_stub else 0)

    @property
    def is_grunt(self) -> bool:
        return self.type is ModelType.TROOPER and not self.state.card

    @property
    def is_out_of_range(self) -> bool:
        """A Cohort that was declared out of control range, with no move since to bring it back."""
        return self.state.out_of_control and not self.state.may_be_back

    def is_friend_of(self, other: "Model") -> bool:
        return self.side is other.side and not (self.is_building or other.is_building)


def names_of(models: Sequence[Model]) -> list[str]:
    """A whole unit goes by its own name."""
    return [each.name for each in places_of(models)]


def places_of(models: Sequence[Model]) -> tuple[Piece, ...]:
    """Their pieces, with one for each whole unit among them."""
    places = (m.unit.piece if set(m.unit.models) <= set(models) else m.piece for m in models)
    return tuple(dict.fromkeys(places))
