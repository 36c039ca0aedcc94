"""A scenario's elements as they stand in one battle."""

from typing import NamedTuple

from bot.engine.sides import Side
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.schema.words.core import Moment
from bot.games.warmachine.schema.words.scenario import Element, Owner, Race
from bot.games.warmachine.units import Unit


class PlacedElement(NamedTuple):
    name: str
    """With its owner: `Red's flag`."""
    owner: Side | None
    terms: Element

    def can_be_scored_by(self, side: Side) -> bool:
        return self.terms.owner_scores or side is not self.owner


Holders = dict[PlacedElement, Side]


def all_elements(battle: Battle) -> list[PlacedElement]:
    sides = {Owner.FIRST: battle.state.first, Owner.SECOND: battle.state.first.other}
    owners = (
        (each, sides[each.owner] if each.owner else None) for each in battle.settings.elements
    )
    return [
        PlacedElement(f"{owner.label}'s {each.name}" if owner else each.name, owner, each)
        for each, owner in owners
    ]


def elements_in_play(battle: Battle, *names: str) -> list[PlacedElement]:
    """All of them, or those that the pack calls by these names."""
    left = (each for each in all_elements(battle) if each.name not in battle.state.elements_gone)
    return [each for each in left if not names or each.terms.name in names]


def could_hold(battle: Battle, unit: Unit, element: Element) -> bool:
    views = (ModelView(battle, model) for model in unit.models)
    return any(
        not view.trait(ControlTrait.CANNOT_SCORE)
        and (not element.held_by or any(map(view.has, element.held_by)))
        for view in views
    )


def kill_box_depth(battle: Battle) -> int:
    settings = battle.settings
    return settings.kill_box + settings.kill_box_growth * max(0, battle.state.round - 2)


def describe_elements(table: Table, battle: Battle) -> None:
    if placed := [each for each in all_elements(battle) if each.terms.place]:
        table.say(f"Seen from {battle.state.first.label}'s edge, and measured to the bases:")
        for each in placed:
            table.say(f"{each.name}: {each.terms.place}")
        battle.remind(table, Moment.ELEMENTS)


def is_race_over(battle: Battle, race: Race) -> bool:
    tokens = (battle.state.tokens.get(each.name, 0) for each in elements_in_play(battle, race.of))
    return any(each >= race.tokens for each in tokens)
