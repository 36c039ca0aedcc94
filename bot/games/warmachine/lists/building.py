"""From a card as a list gives it to a card as play uses it."""

from bot.engine.rules.effects import RuleRef
from bot.games.warmachine.army import HUGE_BASE, SMALL_BASE, Card, Grid, ModelType, Troopers
from bot.games.warmachine.damage.grids import CORTEX
from bot.games.warmachine.lists.hardpoints import fitted
from bot.games.warmachine.lists.layout import Placed
from bot.games.warmachine.lists.weapons import weapons_for
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.games.warmachine.schema.magic import Spell
from bot.games.warmachine.schema.words.core import CardStat
from bot.rosters.model import RosterError, unit_name
from bot.rosters.warmachine.cards import ListedSpell, Profile
from bot.rosters.warmachine.kinds import Kind

_USUAL_BASES = {
    ModelType.WARJACK: 50,
    ModelType.WARBEAST: 50,
    ModelType.BATTLE_ENGINE: HUGE_BASE,
    ModelType.STRUCTURE: HUGE_BASE,
}
_BRAIN = "B"


def usual_base(kind: ModelType) -> int:
    return _USUAL_BASES.get(kind, SMALL_BASE)


def troopers_of(placed: Placed, rules: Rulebook) -> list[Troopers]:
    entry, kind = placed.entry, placed.kind
    if sum(each.count or 1 for each in entry.profiles) > 1 and not kind.is_troopers:
        raise RosterError(
            f"{entry.name} is a {kind.lower()}, which is one model. Give each copy a line."
        )
    options = {option.key: option for option in entry.options}
    troopers = []
    for profile in entry.profiles:
        card = _card(placed, profile)
        for option in options.values():
            card = fitted(card, option, option in entry.card.options, rules)
        troopers.append(Troopers(card=card, count=profile.count or 1))
    return troopers


def _model_type(kind: Kind) -> ModelType:
    """A monstrosity plays as a warjack, with its brain for a cortex."""
    if kind is Kind.MONSTROSITY:
        return ModelType.WARJACK
    return ModelType.TROOPER if kind.is_troopers else ModelType(kind)


def _card(placed: Placed, profile: Profile) -> Card:
    entry, model_type = placed.entry, _model_type(placed.kind)
    has_one_box = entry.has_card and model_type is ModelType.TROOPER and not profile.lacks_boxes
    is_monstrosity = placed.kind is Kind.MONSTROSITY
    rules = (placed.kind.value, *profile.rules) if is_monstrosity else profile.rules
    return Card(
        name=unit_name(entry.name if profile.name == entry.card.name else profile.name),
        listed_as=entry.name,
        loadout=entry.loadout,
        type=model_type,
        faction=entry.card.faction,
        keywords=entry.card.keywords,
        base=profile.base or usual_base(model_type),
        is_base_assumed=profile.base is None,
        stats={CardStat(name): value for name, value in profile.stats.items()},
        boxes=profile.boxes or (1 if has_one_box else None),
        grids=tuple(map(_with_cortex, profile.grids)) if is_monstrosity else profile.grids,
        weapons=tuple(weapons_for(profile.weapons)),
        is_stub=entry.may_lack_weapons,
        has_no_gun=profile.has_no_gun,
        rules=tuple(map(RuleRef.parse, rules)),
        head_rules=tuple(map(RuleRef.parse, profile.head_rules)),
        spells=profile.spells,
        animus=profile.animus or "",
        feat=profile.feat or "",
        supplied_spells={each.name: spell_from(each) for each in profile.supplied_spells},
    )


def spell_from(listed: ListedSpell) -> Spell:
    return Spell.model_validate(listed.model_dump(exclude={"name"}))


def _with_cortex(grid: Grid) -> Grid:
    return tuple(column.replace(_BRAIN, CORTEX) for column in grid)
