"""Which spells a model has, and what the referee knows of each."""

from itertools import chain

from bot.engine.rules.rulebook import Defined
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import Fix
from bot.games.warmachine.schema.magic import Spell
from bot.games.warmachine.schema.words.core import Topic, Until
from bot.games.warmachine.schema.words.magic import MagicStat
from bot.games.warmachine.state import Source
from bot.games.warmachine.units import Model

BY_HAND = "Apply the rest of its text by hand."


def spells_of(battle: Battle, model: Model) -> dict[str, Source]:
    """Its spells and animi, by name. A warlock has its warbeasts' animi."""
    borrowed = dict.fromkeys(_borrowed(battle, model), Source.SPELL)
    if model.type is ModelType.WARBEAST:
        return dict.fromkeys(_on_card(battle, model), Source.ANIMUS) | borrowed
    animi = (name for beast in _beasts_of(battle, model) for name in _on_card(battle, beast))
    own = dict.fromkeys(_on_card(battle, model), Source.SPELL) | borrowed
    return own | {name: Source.ANIMUS for name in animi if name not in own}


def lenders_of(battle: Battle, model: Model, name: str) -> list[Model]:
    """The warbeasts through which a warlock has this animus."""
    if name in _on_card(battle, model):
        return []
    return [beast for beast in _beasts_of(battle, model) if name in _on_card(battle, beast)]


def may_have_any(model: Model) -> bool:
    """Whether its list left its spells unsaid."""
    if model.type.is_caster:
        return model.card.is_stub or not model.card.spells
    return model.card.is_stub and model.type is not ModelType.WARJACK


def spell_called(battle: Battle, model: Model, name: str) -> Defined[Spell] | None:
    """The spell, or None if the pack lacks it and no player has given its numbers."""
    if in_pack := battle.rules.spell(name):
        return in_pack
    own = holder_of(battle, model, name).card.supplied_spells.get(name)
    own = own or battle.state.sides[model.side].own_spells.get(name)
    return Defined(name, own, battle.rules.cite(Topic.SPELLS), BY_HAND) if own else None


def holder_of(battle: Battle, model: Model, name: str) -> Model:
    """The model on whose card this spell's numbers are, or belong. Friends share them."""
    friends = (each for each in battle.models if each.side is model.side)
    holders = (each for each in chain([model], friends) if name in each.card.supplied_spells)
    return next(chain(holders, lenders_of(battle, model, name)), model)


def _on_card(battle: Battle, model: Model) -> list[str]:
    card = model.card
    supplied = card.supplied_spells if card.supplied_spells and may_have_any(model) else ()
    listed = (*card.spells, card.animus, *battle.rules.special_attacks_on(card))
    written = filter(None, (*listed, *supplied, *model.state.added_spells))
    actions = battle.rules.special_actions_on(card) if card.spells else ()
    in_force = (
        each for each in written if not (each in actions or battle.rules.is_spell_off(each))
    )
    return [known.name if (known := battle.rules.spell(name)) else name for name in in_force]


def _borrowed(battle: Battle, model: Model) -> list[str]:
    """The spells of its Leader that a rule lets it cast."""
    if not battle.may_have(model, (Fix, MagicStat.BORROWED_COST)):
        return []
    most, leader = (
        ModelView(battle, model).best(MagicStat.BORROWED_COST),
        battle.leader_of(model.side),
    )
    if most is None or leader is None or leader.is_gone:
        return []

    def is_lent(name: str) -> bool:
        known = spell_called(battle, leader, name)
        if known is None or not known.body.target.needs_target:
            return False
        return known.body.cost <= most.amount and known.body.lasts is not Until.UPKEEP

    return list(filter(is_lent, _on_card(battle, leader)))


def _beasts_of(battle: Battle, model: Model) -> list[Model]:
    if model.type is not ModelType.WARLOCK:
        return []
    return [each for each in battle.battlegroup_of(model) if each.type is ModelType.WARBEAST]
