"""The conditions and spells on a model that can be shaken off, or that burn on."""

from bot.engine.rules.effects import RuleRef
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.rules import statuses
from bot.games.warmachine.rules.view import ModelView
from bot.games.warmachine.schema.effects import Grant, HasTrait
from bot.games.warmachine.schema.words.control import ControlTrait
from bot.games.warmachine.state import Lasting
from bot.games.warmachine.units import Model


def afflictions(battle: Battle, model: Model, trait: ControlTrait) -> list[Lasting]:
    """The conditions and spells on it that have the trait, or that grant a rule with it."""
    lasting = battle.lasting_on(model)
    if not lasting:
        return []
    found = ModelView(battle, model).in_force(HasTrait, trait)
    causes = {holding.origin.label for _, holding in found}
    return [each for each in lasting if causes & _names_in(battle, each)]


def all_afflictions(battle: Battle, model: Model) -> list[Lasting]:
    shakeable = afflictions(battle, model, ControlTrait.SHAKEABLE)
    continuous = afflictions(battle, model, ControlTrait.CONTINUOUS)
    return shakeable + [each for each in continuous if each not in shakeable]


def rid(battle: Battle, model: Model, lasting: Lasting) -> None:
    """The rest of its unit keeps it."""
    lasting.models.remove(model.id)
    statuses.end_lasting(battle, lambda each: not each.models)
    engagement.refresh(battle)


def _names_in(battle: Battle, lasting: Lasting) -> set[str]:
    grants = (effect for effect in lasting.effects if isinstance(effect, Grant))
    written = [lasting.name, *(text for effect in grants for text in effect.grant)]
    rules = filter(None, (battle.rules.rule(RuleRef.parse(text).name) for text in written))
    return {lasting.name, *(rule.name for rule in rules)}
