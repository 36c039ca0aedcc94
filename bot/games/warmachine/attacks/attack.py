"""One attack, and the facts of the table that bear on it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.engine.effects import Modifier
from bot.engine.facts import Facts, distance_bands
from bot.engine.questions import Choice, Option
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.schema.vocabulary import Check, Condition
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.situation import Situation
from bot.games.warmachine.units import Model

CARD_TOPIC = "attack card"
FAR_AWAY = 200

_SHELTERS = (
    Option(id="open", label="In the open", words=("no cover",)),
    Option(id="concealment", label="Concealment", words=("forest", "hedge", "cloud")),
    Option(id="cover", label="Cover", words=("wall", "rubble")),
    Option(id="trench", label="Cover (trench)"),
    Option(id="water", label="In the open (shallow water)"),
)
_HEIGHTS = (Option(id="level", label="No higher"), Option(id="higher", label="Target is higher"))
_OBSTACLES = (Option(id="clear", label="Clear"), Option(id="obstacle", label="Behind an obstacle"))
FACT_OPTIONS = (*_SHELTERS, *_HEIGHTS, *_OBSTACLES)


@dataclass(frozen=True)
class Attack:
    attacker: Model
    weapon: Weapon
    target: Model
    marks: frozenset[AttackCheck] = frozenset()
    """What else is true of it, such as being a charge attack."""
    to_hit: tuple[Modifier, ...] = ()
    to_damage: tuple[Modifier, ...] = ()
    rolls_anyway: bool = False
    """The player would rather roll than hit automatically, for the chance of a critical."""
    on_hit: Callable[[Model], None] | None = None
    """What a spell does to each model that it hits directly, before the damage roll."""

    @property
    def label(self) -> str:
        return f"{self.attacker.name}, {self.weapon.name}"


def distance_fact(ends: set[int]) -> Choice:
    """Players measure before they attack, so the nearest band is the likeliest."""
    bands = distance_bands([*sorted(end for end in ends if 0 < end < FAR_AWAY), FAR_AWAY])
    return Choice(
        key="distance",
        label="Distance",
        options=bands,
        default=(bands[0].id,),
        minor=True,
        topic=CARD_TOPIC,
    )


_ANY_DISTANCE = distance_fact(set())


@dataclass(frozen=True)
class Sighting:
    """What players have said of a target. With nothing given, it is near and in the open."""

    facts: Facts = field(default_factory=Facts)
    distance: Choice = _ANY_DISTANCE

    def is_beyond(self, inches: int) -> bool:
        if len(self.distance.options) == 1:
            return False
        return (self.facts.read(self.distance).up_to or 0) > inches

    def of_attacker(self, attack: Attack) -> Situation:
        return Situation(attack.target, attack.weapon, checks=self._checks(attack))

    def of_target(self, attack: Attack) -> Situation:
        return Situation(attack.attacker, None, attack.weapon, checks=self._checks(attack))

    def _checks(self, attack: Attack) -> dict[Check, bool | Callable[[Condition], bool]]:
        mode = attack.weapon.mode
        return {
            AttackCheck.MELEE: mode is Mode.MELEE,
            AttackCheck.RANGED: mode is Mode.RANGED,
            AttackCheck.ARCANE: mode is Mode.ARCANE,
            AttackCheck.SPRAY: attack.weapon.is_spray,
            AttackCheck.BEYOND: lambda asked: self.is_beyond(asked.numbers[0]),
            AttackCheck.IN_CONCEALMENT: lambda _: self._shelter(attack) == "concealment",
            AttackCheck.IN_COVER: lambda _: self._shelter(attack) == "cover",
            AttackCheck.IN_TRENCH: lambda _: self._shelter(attack) == "trench",
            AttackCheck.IN_WATER: lambda _: self._shelter(attack) == "water",
            AttackCheck.HIGHER: lambda _: self._read("height", _HEIGHTS, attack) == "higher",
            AttackCheck.BEHIND_OBSTACLE: lambda _: (
                self._read("obstacle", _OBSTACLES, attack) == "obstacle"
            ),
            **dict.fromkeys(attack.marks, True),
        }

    def _shelter(self, attack: Attack) -> str:
        return self._read("shelter", _SHELTERS, attack, minor=False)

    def _read(
        self, key: str, options: tuple[Option, ...], attack: Attack, *, minor: bool = True
    ) -> str:
        if attack.target.state.room:
            # A building settles its occupants' cover and height.
            return options[0].id
        fact = Choice(
            key=key,
            label=key.capitalize(),
            options=options,
            default=(options[0].id,),
            minor=minor,
            topic=CARD_TOPIC,
            memory=f"{key} {attack.target.unit.id}",
        )
        return self.facts.read(fact).id
