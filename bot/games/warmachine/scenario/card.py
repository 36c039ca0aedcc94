"""The one card at the end of a turn: who holds what, prefilled from the last turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.engine.queries.types import Within
from bot.engine.sides import Side
from bot.engine.table.fields import Choice, Field, Option, Several
from bot.engine.table.forms import Answer, Question
from bot.engine.table.prefill import StandingAnswer
from bot.engine.table.query_fields import asking
from bot.engine.table.table import Table
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.measuring import edge_of, pieces_of
from bot.games.warmachine.scenario import countdown
from bot.games.warmachine.scenario.elements import (
    Holders,
    PlacedElement,
    could_hold,
    elements_in_play,
    is_race_over,
    kill_box_depth,
)

_TOPIC = "scoring"
_NOBODY, _FORWARD, _BACK = "nobody", "forward", "hanging back"
_MOST_WITH_A_ROW_EACH = 3
"""More would need a second page, so each side then gets one menu."""

STANDING_ANSWERS = (StandingAnswer("Score as last turn, unless /adjust says more", _TOPIC),)


@dataclass(frozen=True)
class ScoringCard:
    holders: Holders
    hangs_back: bool
    racing: tuple[str, ...]
    """The elements whose owners would put a token on them."""
    delivered: tuple[str, ...]
    counted_down: str
    """The element whose tokens the holder of the countdown takes."""


def ask_for_scoring(
    table: Table, battle: Battle, *, is_scored: bool, again: str = ""
) -> ScoringCard:
    """Until the elements are scored, it has only the kill box. `again` says why it comes twice."""
    state, elements = battle.state, elements_in_play(battle) if is_scored else []
    able = {each: _able_sides(battle, each) for each in elements}
    has_rows = len(battle.settings.elements) <= _MOST_WITH_A_ROW_EACH
    fields = list((_element_rows if has_rows else _side_menus)(battle, able))
    if is_scored:
        fields += _goal_fields(battle)
    if battle.settings.kill_box and state.round > 1:
        fields.append(_kill_box_field(battle))
    detail = [again, "An element that the enemy contests is nobody's." * bool(elements)]
    question = Question(
        side=state.active,
        title=f"The end of {state.active.label}'s turn: scoring",
        detail=tuple(filter(None, detail)),
        fields=tuple(each.model_copy(update={"topic": _TOPIC}) for each in fields),
        submit="Score",
        decides_score=True,
        decision=Decision.SCORING,
    )
    answer = table.ask(question)
    return ScoringCard(
        _holders_in(answer, elements),
        answer.choice("kill_box") == _BACK,
        answer.several("race"),
        answer.several("delivery"),
        answer.choice("countdown"),
    )


def _holders_in(answer: Answer, elements: Sequence[PlacedElement]) -> Holders:
    """One that is given to both sides is contested."""
    holders = {}
    for each in elements:
        in_row = answer.choice(f"holder {each.name}")
        sides = [side for side in Side if side == in_row or each.name in answer.several(side)]
        if len(sides) == 1:
            holders[each] = sides[0]
    return holders


def _able_sides(battle: Battle, element: PlacedElement) -> list[Side]:
    sides = filter(element.can_be_scored_by, Side)
    return [
        s for s in sides if any(could_hold(battle, u, element.terms) for u in battle.on_table(s))
    ]


def _element_rows(battle: Battle, able: Mapping[PlacedElement, list[Side]]) -> Iterator[Field]:
    for element, sides in able.items():
        name, last = element.name, battle.state.holders.get(element.name)
        options = (
            Option(id=each, label=f"{name}: {each.capitalize()}") for each in (*sides, _NOBODY)
        )
        default = (last if last in sides else _NOBODY,)
        if sides:
            yield Choice(key=f"holder {name}", label=name, options=tuple(options), default=default)


def _side_menus(battle: Battle, able: Mapping[PlacedElement, list[Side]]) -> Iterator[Field]:
    for side in Side:
        names = [element.name for element, sides in able.items() if side in sides]
        last = tuple(name for name in names if battle.state.holders.get(name) is side)
        if names:
            yield Several(
                key=side, label=f"{side.label} holds", options=_options(names), default=last
            )


def _goal_fields(battle: Battle) -> Iterator[Field]:
    race, delivery = battle.settings.race, battle.settings.delivery
    if race and not is_race_over(battle, race):
        names = tuple(each.name for each in elements_in_play(battle, race.of))
        yield Several(
            key="race",
            label="Token added, if its owner holds it",
            options=_options(names),
            default=names,
        )
    if delivery and (names := tuple(each.name for each in elements_in_play(battle, delivery.of))):
        yield Several(key="delivery", label="Delivered by its move", options=_options(names))
    if left := countdown.tokens_left(battle):
        options = tuple(
            Option(id=name, label=f"Count down {name} ({count})") for name, count in left.items()
        )
        yield Choice(key="countdown", label="Countdown", options=options, default=(options[0].id,))


def _options(names: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(id=name, label=name) for name in names)


def _kill_box_field(battle: Battle) -> Choice:
    depth, side = kill_box_depth(battle), battle.state.active
    options = (
        Option(id=_FORWARD, label="Leader is forward"),
        Option(id=_BACK, label=f'Wholly within {depth}" of own edge'),
    )
    field = Choice(key="kill_box", label="Kill box", options=options, default=(_FORWARD,))
    leaders = pieces_of(each for each in battle.models_of(side) if each.unit.profile.is_leader)
    query = Within((edge_of(side),), depth, wholly=True, among=leaders)
    return asking(query, field, {_FORWARD: []}, any_of={_BACK: leaders})
