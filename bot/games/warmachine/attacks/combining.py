"""Combined attacks: troopers give up their own attacks to add to one trooper's."""

from dataclasses import dataclass, replace

from bot.engine.rules.modifiers import Origin
from bot.engine.table.fields import Choice, Option
from bot.games.warmachine.army import Weapon
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.plan import SKILLS
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.attacks import AttackTrait
from bot.games.warmachine.units import Model

COMBINED = "combined"


@dataclass(frozen=True)
class Turn:
    """A model's attacks with one weapon."""

    model: Model
    index: int
    helpers: tuple["Turn", ...] = ()
    """Those who give up their own attacks to combine with it."""

    @property
    def weapon(self) -> Weapon:
        return self.model.card.weapons[self.index]


def combining_rule(battle: Battle, attack: Attack) -> Origin | None:
    view = ModelView(battle, attack.attacker, PLAIN_SIGHT.of_attacker(attack))
    return view.trait(AttackTrait.COMBINES)


def combining_field(troopers: int) -> Choice:
    options = (
        Option(id="1", label="Each alone"),
        *(Option(id=str(size), label=f"Combined in {size}s") for size in range(2, troopers)),
        Option(id=str(troopers), label="All combined", words=(COMBINED,)),
    )
    return Choice(key="combine", label="Combined attacks", options=options, default=("1",))


def combined(battle: Battle, turns: list[Turn], size: int) -> list[Turn]:
    """In groups of so many with one weapon. The best trooper of each makes its roll."""
    if size == 1:
        return turns

    def skill(turn: Turn) -> int:
        return ModelView(battle, turn.model).value(SKILLS[turn.weapon.mode]).number

    groups, turns = [], sorted(turns, key=skill, reverse=True)
    while turns:
        first, *others = turns
        alike = (each for each in others if each.weapon == first.weapon)
        mates = {each.model: each for each in alike if each.model is not first.model}
        helpers = tuple(mates.values())[: size - 1]
        groups.append(replace(first, helpers=helpers))
        turns = [each for each in others if each not in helpers]
    return groups
