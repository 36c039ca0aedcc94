"""What the referee doesn't know about a model: stats that its list lacked, and rules."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.engine.play.objections import Objection
from bot.engine.table.table import Table
from bot.games.warmachine.army import Card, Mode, Weapon
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.lists.remembering import remember_profile
from bot.games.warmachine.lists.stat_form import ask_for_stats, fields_for
from bot.games.warmachine.lists.weapons import weapons_for
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.units import Model
from bot.rosters.model import RosterError
from bot.rosters.warmachine.cards import Profile


def learn(
    table: Table,
    battle: Battle,
    model: Model,
    stats: Sequence[CardStat],
    *,
    boxes: bool = False,
    base: bool = False,
    weapon_for: Mode | None = None,
) -> None:
    """Ask its player, on one card, for those of these that are missing, and keep the answers.

    A typed line may give more, or less. What it leaves out is asked for again.
    """
    error = ""
    while fields := fields_for(model.card, stats, weapon_for, boxes=boxes, base=base):
        table.count_step()
        try:
            given = ask_for_stats(table, model, fields, weapon_for, error)
        except RosterError as fault:
            error = str(fault)
        else:
            error = ""
            remember_profile(table, model, given)
            change_copies(battle, model, partial(_filled, given, model.card.loadout))


def _filled(given: Profile, loadout: str, card: Card) -> Card:
    """Copies share their stats, and their weapons if they took the same options."""
    is_unlisted, modes = card.is_stub and card.loadout == loadout, {w.mode for w in card.weapons}
    weapons = (
        each for each in weapons_for(given.weapons) if is_unlisted and each.mode not in modes
    )
    return replace(
        card.with_base(given.base) if given.base and card.is_base_assumed else card,
        stats={CardStat(name): value for name, value in given.stats.items()} | card.stats,
        boxes=card.boxes or given.boxes,
        weapons=(*card.weapons, *weapons),
        has_no_gun=card.has_no_gun or (is_unlisted and given.has_no_gun),
    )


def learn_bases(table: Table, battle: Battle, models: Iterable[Model]) -> None:
    for model in models:
        learn(table, battle, model, (), base=True)


def is_allowed_by_bases(
    table: Table,
    battle: Battle,
    models: Sequence[Model],
    objections: Callable[[], Iterable[Objection]],
) -> bool:
    """Ask for the bases that an order turns on. If they forbid it, say why."""
    if not any(model.card.is_base_assumed for model in models):
        return True
    waived = set(objections())
    learn_bases(table, battle, models)
    found = [each for each in objections() if each not in waived]
    for objection in found:
        table.warn(objection.text)
    return not found


def change_copies(battle: Battle, model: Model, change: Callable[[Card], Card]) -> None:
    """Change the model's card wherever its own side has it."""
    card = model.card
    for unit in (each for each in battle.units if each.side is model.side):
        troopers = tuple(
            replace(each, card=change(each.card))
            if (each.card.listed_as, each.card.name) == (card.listed_as, card.name)
            else each
            for each in unit.profile.troopers
        )
        if troopers != unit.profile.troopers:
            unit.state.corrected = replace(unit.profile, troopers=troopers)


def warn_of_unknown_rules(
    table: Table, battle: Battle, model: Model, weapons: Collection[Weapon] = ()
) -> list[str]:
    """Show what players must apply by hand for this model, and return its names."""
    card = model.card
    names = list(dict.fromkeys(map(str, battle.rules.left_to_players(card, weapons))))
    # Options are mostly weapons, whose numbers are known, so they put no harm in doubt.
    table.leave_to_players(card.name, [*names, *card.unknown_options])
    for lasting in battle.lasting_on(model):
        if lasting.note:
            table.remind(f"{lasting.name} on {model.unit.name}: {lasting.note}")
            names.append(lasting.name)
    return names
