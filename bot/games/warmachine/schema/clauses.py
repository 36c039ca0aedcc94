"""What a clause can define."""

from bot.engine.rules.counters import Counter
from bot.engine.rules.pack_rules import RuleBody
from bot.engine.rules.written_amounts import Rating, WrittenAmount
from bot.games.warmachine.schema.abilities import Ability
from bot.games.warmachine.schema.army_terms import ArmyTerms
from bot.games.warmachine.schema.buildings import Building
from bot.games.warmachine.schema.effects import Effects
from bot.games.warmachine.schema.magic import CommandCard, Feat, Spell
from bot.games.warmachine.schema.terrain import Terrain
from bot.games.warmachine.schema.words.core import Topic
from bot.packs.model import Clause
from bot.packs.strict import Name, Some, only_reminds
from bot.wording import folded


class Rule(RuleBody):
    """An advantage, weapon quality, model type or condition, named by its clause's title.

    A title that ends in X, as `Granted: X` or `Flank [X]`, makes a pattern. It plays every name
    that starts so, with the rest of that name in place of each X in the rule.
    """

    also_called: Some[Name] = ()
    """Other spellings, as cards have them."""
    is_condition: bool = False
    """It comes and goes in play, so the summary shows it and `/adjust` offers it."""
    rating: WrittenAmount | None = None
    """What X is, where a card gives no rating."""
    effects: Effects = ()
    """What it does. It may have none, if other effects ask for it by name."""
    ability: Ability | None = None
    """What its player may choose to do with it. One under `/action` can't be a weapon's."""
    never_an_attack_type: bool = False
    """It applies to every attack, even where a card lists it after Attack Type."""
    army: ArmyTerms | None = None
    """What it asks of an army list."""

    def default_rating(self) -> Rating:
        return self.rating

    def only_reminds(self) -> bool:
        """One that is only a name may still be asked for by others."""
        parts = (*self.effects, *(self.ability.do if self.ability else ()))
        return bool(parts) and only_reminds(parts) and not (self.army or self.is_condition)


class WarmachineClause(Clause):
    effects: Effects = ()
    """Effects that every model has."""
    rule: Rule | None = None
    """Defines an advantage, weapon quality, model type or condition."""
    terrain: Terrain | None = None
    """Defines a kind of terrain, which a move can name in `with`."""
    building: Building | None = None
    """Defines a kind of building."""
    spell: Spell | None = None
    """Defines a spell or an animus."""
    feat: Feat | None = None
    """Defines a feat."""
    card: CommandCard | None = None
    """Defines a command card."""
    counter: Counter | None = None
    """Defines a counter."""
    explains: Topic | None = None
    """The built-in procedure that this clause describes."""

    def is_called(self, name: str) -> bool:
        body = self.rule or self.spell or self.feat or self.card
        spellings = body.also_called if body else ()
        return folded(name) in map(folded, spellings) or super().is_called(name)
