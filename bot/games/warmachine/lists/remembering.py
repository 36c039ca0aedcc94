"""What a form has been given, as cards that fill the same gaps in its player's later games."""

from bot.engine.table.table import Table
from bot.games.warmachine.army import Card
from bot.games.warmachine.schema.magic import Spell
from bot.games.warmachine.units import Model
from bot.rosters.warmachine.cards import ListedSpell, ModelCard, Profile
from bot.rosters.warmachine.kinds import Kind
from bot.rosters.warmachine.remembered import weapons_key


def remember_profile(table: Table, model: Model, given: Profile) -> None:
    """Its weapons are kept apart, as they differ with its options."""
    card = model.card
    if given.stats or given.boxes or given.base:
        _remember(table, model, _entry(card, stats=given.stats, boxes=given.boxes, base=given.base))
    if card.is_stub and (given.weapons or given.has_no_gun):
        entry = _entry(card, weapons=given.weapons, has_no_gun=given.has_no_gun)
        table.supply(model.side, {weapons_key(entry.name, card.loadout): entry.as_record()})


def remember_spell(table: Table, model: Model, name: str, spell: Spell) -> None:
    listed = ListedSpell.model_validate({"name": name, **spell.model_dump(mode="json")})
    _remember(table, model, _entry(model.card, supplied_spells=(listed,)))


def remember_size(table: Table, model: Model, size: int) -> None:
    _remember(table, model, _entry(model.card, count=size))


def remember_type(table: Table, model: Model) -> None:
    _remember(table, model, _entry(model.card, Kind(model.type)))


def _entry(card: Card, kind: Kind | None = None, **given: object) -> ModelCard:
    profile = Profile.model_validate({"name": card.name, **given})
    return ModelCard(name=card.listed_as or card.name, kind=kind, profiles=(profile,))


def _remember(table: Table, model: Model, entry: ModelCard) -> None:
    table.supply(model.side, {entry.key: entry.as_record()})
