"""The menus and buttons under a list: its questions, and the community's cards for it."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.sides import Side
from bot.rosters.community_armies import armies_of, army_named_in
from bot.rosters.model import Roster
from bot.service.armies.muster import ReadArmy
from bot.service.core.context import Services
from bot.service.core.presses import AnswerList, LoadForList, TakeBackEdit, TypeStats
from bot.service.core.replies import Button, Lobby, Menu, Stress
from bot.service.matches.open_game import digest

_MOST_QUESTIONS = 3
"""A message has five rows, and the list's buttons and the lobby's need one each."""
_MOST_IN_A_MENU = 25


def with_controls(lobby: Lobby, services: Services, side: Side, army: ReadArmy) -> Lobby:
    """Later questions get their menus as the first are answered."""
    game, seat = lobby.scene.game_id, lobby.scene.match.seats[side]
    roster = digest(seat.roster)
    menus = [
        Menu(
            f"{index + 1}. {each.text}",
            tuple(label for label, _ in each.answers),
            AnswerList(game=game, side=side, roster=roster, question=index),
        )
        for index, each in enumerate(army.muster.questions[:_MOST_QUESTIONS])
    ]
    buttons = []
    if seat.earlier_roster:
        buttons.append(Button("Take that back", TakeBackEdit(game=game, side=side, roster=roster)))
    if army.muster.takes_stat_lines:
        buttons.append(Button("Type missing stats…", TypeStats(game=game, side=side)))
    for offer in _offers_to_load(army.roster, game, side) if services.community else ():
        if isinstance(offer, Menu):
            menus = [*menus[: _MOST_QUESTIONS - bool(buttons)], offer]
        else:
            buttons.append(offer)
    return replace(lobby, menus=tuple(menus), buttons=tuple(buttons))


def _offers_to_load(roster: Roster, game: int, side: Side) -> Iterator[Button | Menu]:
    """A button for each army that the list names and the library lacks, or else a menu of all."""
    lacking = roster.armies_without_cards
    named = dict.fromkeys(filter(None, (army_named_in(roster.game, each) for each in lacking)))
    for army in named:
        press = LoadForList(game=game, side=side, army=army.id)
        yield Button(f"Moderator: load {army.name}", press, Stress.MAIN)
    choices = tuple(each.name for each in armies_of(roster.game))
    if lacking and not named and len(choices) <= _MOST_IN_A_MENU:
        yield Menu("Moderator: load its army", choices, LoadForList(game=game, side=side))
