"""The card's fields for attacks that single out a character, a champion or a mount."""

from dataclasses import dataclass

from bot.engine.questions import Answer, Number, Option, Question, Several
from bot.engine.sides import Side
from bot.engine.table import Table
from bot.games.whfb.combat.lineup import able_to_reach
from bot.games.whfb.combat.melee import Melee, Row, key_of, mark_of, troopers_in
from bot.games.whfb.combat.plan import plan_attacks
from bot.games.whfb.combat.state import Aim
from bot.games.whfb.combat.strikers import Fighters, supporting_ranks
from bot.games.whfb.formation import files_of, victims_in
from bot.games.whfb.units import Victim

_MOST_IDLE_FIELDS = 2
_SINGLE_OUT = "single out"


@dataclass(frozen=True)
class _Chance:
    row: Row
    victim: Victim
    most: int

    @property
    def key(self) -> str:
        return f"attacks {self.row.unit.id} {key_of(self.victim)}"

    @property
    def label(self) -> str:
        return f"Attacks by {self.row.unit.name} on {self.victim.name}"

    @property
    def so_far(self) -> int:
        return min(self.most, self.row.aims.get(self.victim, 0))

    def field(self, default: int, *, minor: bool) -> Number:
        return Number(
            key=self.key,
            label=self.label,
            high=self.most,
            default=(str(default),),
            each=f"{self.label}: {{}}",
            minor=minor,
        )

    def keep(self, attacks: int) -> None:
        contact = self.row.contact
        kept = Aim(by=self.row.unit.id, at=mark_of(self.victim), attacks=attacks)
        others = [each for each in contact.aims if (each.by, each.at) != (kept.by, kept.at)]
        contact.aims = (*others, kept) if attacks else tuple(others)


class AimFields:
    """A big combat has many such choices, so those that are not in use share one menu."""

    def __init__(self, melee: Melee) -> None:
        self._chances = [
            _Chance(row, victim, most)
            for row in melee.rows
            for victim in victims_in(melee.battle, row.enemy)[1:]
            if (most := _most_attacks(melee, row, victim))
        ]
        idle = [each for each in self._chances if not each.so_far]
        self._in_menu = idle if len(idle) > _MOST_IDLE_FIELDS else []

    @property
    def on_the_card(self) -> list[Number | Several]:
        shown = (each for each in self._chances if each not in self._in_menu)
        fields: list[Number | Several] = [each.field(each.so_far, minor=True) for each in shown]
        if options := tuple(Option(id=each.key, label=each.label) for each in self._in_menu):
            fields.append(Several(key=_SINGLE_OUT, label="Single out", options=options, minor=True))
        return fields

    def keep(self, table: Table, side: Side, card: Answer) -> None:
        picked = (each for each in self._in_menu if each.key in card.several(_SINGLE_OUT))
        fields = tuple(each.field(each.most, minor=False) for each in picked)
        more = table.ask(Question(side=side, title="How many?", fields=fields, submit="Fight"))
        for each in self._chances:
            each.keep(more.number(each.key, card.number(each.key)))


def _most_attacks(melee: Melee, row: Row, victim: Victim) -> int:
    """Only the models that could touch the victim, and those behind them, may single it out."""
    troops, troopers = Victim(row.unit), troopers_in(row.unit)
    if not troopers or melee.rival_of(victim) not in (None, troops):
        return 0
    files = min(able_to_reach(melee.battle, row, victim), files_of(melee.battle, row.unit))
    depth = sum(rank.amount for rank in supporting_ranks(melee, row))
    fighters = Fighters(row, troops, files, max(0, min(files * depth, troopers - files)))
    lenses = (melee.lens(row, troops, part, victim) for part in fighters.parts)
    return sum(plan_attacks(fighters, lens).most for lens in lenses)
