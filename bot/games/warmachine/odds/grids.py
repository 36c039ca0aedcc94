"""Damage grids, which matter to the odds only for systems that later attacks find crippled."""

from collections.abc import Collection, Sequence

from bot.engine.odds.enumeration import EnumeratingTable
from bot.games.warmachine.army import PLAIN_BOX, Mode, Weapon
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.plan import direct_blow, plan_hit
from bot.games.warmachine.attacks.sighting import PLAIN_SIGHT
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage import grids
from bot.games.warmachine.damage.marking import mark_grid
from bot.games.warmachine.damage.rolls import Hurt, plan_damage
from bot.games.warmachine.units import Model

_ATTACKS_THAT_MARK = 2
"""After more, a grid can stand in too many ways."""


class Grids:
    def __init__(
        self,
        table: EnumeratingTable,
        battle: Battle,
        attacker: Model,
        mode: Mode,
        victims: Sequence[Model],
    ) -> None:
        self._table = table
        self._battle = battle
        weapon = Weapon(name="", mode=mode, power=0)
        self._defences = {
            each: _defensive_systems(battle, Attack(attacker, weapon, each)) for each in victims
        }

    def mark(self, hurt: Hurt, attacks_made: int) -> None:
        """Mark damage that more attacks will follow."""
        table, model = self._table, hurt.victim
        systems = self._defences.get(model, set())
        if not systems:
            return
        if attacks_made > _ATTACKS_THAT_MARK:
            table.assumptions.leave_out("Systems that the third attack or a later one cripples.")
            return

        def marked() -> tuple[int, ...]:
            before = model.state.marked
            mark_grid.real(table, self._battle, hurt)
            boxes = tuple(sorted(model.state.marked))
            if attacks_made == _ATTACKS_THAT_MARK:
                boxes = _boxes_of(model, systems.intersection(grids.crippled(model)))
            model.state.marked = before
            return boxes

        model.state.marked = table.draw(lambda: table.weigh(marked))


def _defensive_systems(battle: Battle, attack: Attack) -> set[str]:
    """The letters of the target's systems whose loss would change its DEF or ARM."""
    model, before = attack.target, attack.target.state.marked
    letters = {box.letter for box in grids.boxes_in(model.card.grids)} - {PLAIN_BOX}

    def numbers(crippled: set[str]) -> tuple[int, int]:
        model.state.marked = _boxes_of(model, crippled)
        hit = plan_hit(battle, attack, PLAIN_SIGHT)
        damage = plan_damage(battle, direct_blow(battle, attack, PLAIN_SIGHT))
        model.state.marked = before
        return hit.defence.number, damage.armour.number

    return {
        each
        for each in letters
        if numbers({each}) != numbers(set()) or numbers(letters - {each}) != numbers(letters)
    }


def _boxes_of(model: Model, letters: Collection[str]) -> tuple[int, ...]:
    return tuple(box.number for box in grids.boxes_in(model.card.grids) if box.letter in letters)
