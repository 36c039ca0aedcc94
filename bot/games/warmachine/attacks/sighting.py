"""The facts of the table that bear on an attack, and the conditions that they answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from bot.engine.queries.types import Cover, Distance
from bot.engine.table.fields import Choice, Option
from bot.engine.table.query_fields import asking, distance_bands
from bot.engine.table.relevance import Facts
from bot.games.warmachine.army import Mode
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.rules.situation import Situation
from bot.games.warmachine.schema.vocabulary import Condition
from bot.games.warmachine.schema.words.attacks import AttackCheck

CARD_TOPIC = "attack card"
FAR_AWAY = 200

_SHELTER, _HEIGHT, _OBSTACLE, _GROUND = "shelter", "height", "obstacle", "ground"
_FLANK = "flank"
_OPTIONS = {
    _FLANK: (
        Option(id="unflanked", label="No friend flanks it"),
        Option(id="flanked", label="A friend flanks it"),
    ),
    _SHELTER: (
        Option(id="open", label="In the open", words=("no cover",)),
        Option(id="concealment", label="Concealment", words=("forest", "hedge", "cloud")),
        Option(id="cover", label="Cover", words=("wall", "rubble")),
        Option(id="trench", label="Cover (trench)"),
        Option(id="water", label="In the open (shallow water)"),
    ),
    _HEIGHT: (Option(id="level", label="No higher"), Option(id="higher", label="Target is higher")),
    _GROUND: (
        Option(id="from below", label="From below"),
        Option(id="from high ground", label="From ground as high"),
    ),
    _OBSTACLE: (
        Option(id="clear", label="Clear"),
        Option(id="obstacle", label="Behind an obstacle"),
    ),
}
FACT_OPTIONS = [option for options in _OPTIONS.values() for option in options]

_DISTANCE = "distance"
_KINDS_OF_COVER: dict[str, dict[str, list[str]]] = {
    _SHELTER: {
        "trench": ["trench"],
        "cover": ["cover"],
        "concealment": ["concealment"],
        "water": ["water"],
        "open": [],
    },
    _HEIGHT: {"higher": ["elevation"], "level": []},
    _GROUND: {"from below": ["elevation"], "from high ground": []},
    _OBSTACLE: {"obstacle": ["obstacle"], "clear": []},
}
"""What a battlefield finds for each option. Of several that it finds, the first counts."""

_FACT_AND_OPTION: dict[object, tuple[str, str]] = {
    AttackCheck.IN_CONCEALMENT: (_SHELTER, "concealment"),
    AttackCheck.IN_COVER: (_SHELTER, "cover"),
    AttackCheck.IN_TRENCH: (_SHELTER, "trench"),
    AttackCheck.IN_WATER: (_SHELTER, "water"),
    AttackCheck.HIGHER: (_HEIGHT, "higher"),
    AttackCheck.BEHIND_OBSTACLE: (_OBSTACLE, "obstacle"),
    AttackCheck.FLANKED: (_FLANK, "flanked"),
    AttackCheck.GANGED: (_FLANK, "flanked"),
}
_MODES: dict[object, Mode] = {
    AttackCheck.MELEE: Mode.MELEE,
    AttackCheck.RANGED: Mode.RANGED,
    AttackCheck.ARCANE: Mode.ARCANE,
}
_TESTS: dict[object, Callable[[Attack], bool]] = {
    AttackCheck.FRIENDLY: lambda attack: attack.target.is_friend_of(attack.attacker),
    AttackCheck.HOSTILE: lambda attack: (
        not (attack.target.is_friend_of(attack.attacker) or attack.target.is_building)
    ),
    AttackCheck.COMBAT_ACTION: lambda attack: attack.is_in_combat_action,
    AttackCheck.REPEAT: lambda attack: (
        (attack.weapon.name, attack.target.id) in attack.attacker.record.last_hits
    ),
    AttackCheck.BASIC: lambda attack: attack.is_basic,
    AttackCheck.SPRAY: lambda attack: attack.weapon.is_spray,
}


@lru_cache(maxsize=64)
def distance_fact(ends: frozenset[int]) -> Choice:
    """Players measure before they attack, so the nearest band is the likeliest."""
    bands = distance_bands([*sorted(end for end in ends if 0 < end < FAR_AWAY), FAR_AWAY])
    return Choice(
        key=_DISTANCE,
        label="Distance",
        options=bands,
        default=(bands[0].id,),
        minor=True,
        topic=CARD_TOPIC,
    )


@lru_cache(maxsize=256)
def _fact_about(unit_id: int, key: str) -> Choice:
    options = _OPTIONS[key]
    return Choice(
        key=key,
        label=key.capitalize(),
        options=options,
        default=(options[0].id,),
        minor=key not in (_SHELTER, _FLANK),
        topic=CARD_TOPIC,
        memory=f"{key} {unit_id}",
    )


def with_query(fact: Choice, attack: Attack) -> Choice:
    viewer, target = attack.origin.piece, attack.target.piece
    if fact.key == _DISTANCE:
        return asking(Distance(viewer, target), fact)
    # A battlefield has already said who is in whose melee range.
    if fact.key == _FLANK:
        return fact
    meanings = _KINDS_OF_COVER[fact.key]
    kinds = tuple(kind for some in meanings.values() for kind in some)
    return asking(Cover(viewer, target, among=kinds), fact, meanings)


@dataclass(frozen=True)
class Sighting:
    """What is known of how a target stands."""

    facts: Facts
    distance: Choice

    def fact(self, key: str, attack: Attack) -> Choice:
        """The fact with all its options, as it is asked for this attack."""
        fact = self.distance if key == _DISTANCE else _fact_about(attack.target.unit.id, key)
        return with_query(fact, attack)

    def is_beyond(self, inches: int) -> bool:
        if len(self.distance.options) == 1:
            return False
        further = (band.id for band in self.distance.options if (band.up_to or 0) > inches)
        return self.facts.is_among(self.distance, frozenset(further))

    def of_attacker(self, attack: Attack) -> Situation:
        holds = partial(self._holds, attack)
        return Situation(attack.target, attack.weapon, holds=holds, given=attack.given)

    def of_target(self, attack: Attack) -> Situation:
        return Situation(attack.attacker, None, attack.weapon, holds=partial(self._holds, attack))

    def _holds(self, attack: Attack, condition: Condition) -> bool:
        check, target = condition.check, attack.target
        if check in _MODES:
            return attack.weapon.mode is _MODES[check]
        if check in _FACT_AND_OPTION:
            # A building settles its occupants' cover and height.
            if target.state.room:
                return False
            key, option = _FACT_AND_OPTION[check]
            return self.facts.is_among(_fact_about(target.unit.id, key), frozenset([option]))
        if check is AttackCheck.FROM_HIGH_GROUND:
            is_indoors = attack.attacker.state.room and AttackCheck.CHANNELLED not in attack.marks
            if is_indoors or not target.state.room:
                return False
            fact = _fact_about(attack.attacker.unit.id, _GROUND)
            return self.facts.is_among(fact, frozenset(["from high ground"]))
        if check is AttackCheck.BEYOND:
            return self.is_beyond(condition.numbers[0])
        if test := _TESTS.get(check):
            return test(attack)
        return check in attack.marks


PLAIN_SIGHT = Sighting(Facts(), distance_fact(frozenset()))
"""The sighting of a target that nothing was said of: it is near, and in the open."""
