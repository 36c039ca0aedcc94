"""What a trigger, ability, spell, feat or command card does. `effects.py` lists every step."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator

from bot.engine.rules import steps
from bot.engine.rules.effects import RuleRef
from bot.games.warmachine.schema.vocabulary import Amount, Condition
from bot.games.warmachine.schema.words.core import DamageType, Until
from bot.packs import strict
from bot.packs.strict import Name, Positive, Some
from bot.wording import listed

_Step = steps.Step[Condition]


def _not_upkept(until: Until) -> Until:
    if until is Until.UPKEEP:
        raise ValueError("A step can't be upkept. Use `grant` among the spell's `effects`.")
    return until


Duration = Annotated[Until, AfterValidator(_not_upkept)]


class Give(_Step):
    """Give rules or conditions for a while."""

    give: Some[Name]
    """Which."""
    until: Duration = Until.REMOVED
    """How long they last."""

    def words(self) -> str:
        lasting = "" if self.until is Until.REMOVED else f" for the {self.until}"
        return f"gives {listed(self.give)}{lasting}"

    def rules_named(self) -> Iterable[str]:
        return (RuleRef.parse(text).name for text in self.give)


class End(_Step):
    """End conditions, or what a spell or a rule does for a while."""

    end: Some[Name]
    """Which. One that a whole unit has ends for all of it."""

    def words(self) -> str:
        return f"ends {listed(self.end)}"


class Dispel(_Step):
    """End the upkeep spells and animi on the model's unit."""

    dispel: Literal["enemy", "all"]
    """Whose: the enemy of the user, or both sides'."""

    def words(self) -> str:
        return f"ends {self.dispel} upkeep spells and animi"


class Shake(_Step):
    """End every continuous effect on the model, and all that could be shaken off."""

    shake: Literal["everything"]
    """Always this."""

    def words(self) -> str:
        return "ends continuous and shakeable effects"


class Forfeit(_Step):
    """Take away a part of the model's activation in this turn."""

    forfeit: Literal["movement", "action"]
    """Its Normal Movement, or its Combat Action."""

    def words(self) -> str:
        return f"forfeits its {self.forfeit}"


class Revive(_Step):
    """Return destroyed grunts to the model's unit, with one box each and no Combat Action."""

    revive: Amount
    """How many at most."""
    may_move: bool = False
    """They keep their Normal Movement."""

    def words(self) -> str:
        return f"returns {self.revive} destroyed grunts"


class DamageRoll(_Step):
    """Make a damage roll, which can't be boosted."""

    pow: strict.Count
    """Its POW."""
    types: Some[DamageType] = ()
    """Its damage types."""

    def words(self) -> str:
        return f"a POW {self.pow} {listed(self.types)} damage roll".replace("  ", " ")


class Damage(_Step):
    """Deal damage without a roll against ARM."""

    damage: Amount
    """How much."""

    def words(self) -> str:
        return f"{self.damage} damage"


class Heal(_Step):
    """Remove damage."""

    heal: Amount
    """How much."""

    def words(self) -> str:
        return f"heals {self.heal}"


class Gain(_Step):
    """Give focus or fury, up to what the model may hold."""

    gain: Amount
    """How much."""

    beyond_limit: bool = False
    """It may go above what the model may hold."""

    def words(self) -> str:
        return f"gains {self.gain} focus or fury"


class Lose(_Step):
    """Take away focus or fury."""

    lose: Amount
    """How much."""

    def words(self) -> str:
        return f"loses {self.lose} focus or fury"


class Push(_Step):
    """Push the model straight away from the user, or the user from the other party."""

    push: Amount
    """The inches."""

    def words(self) -> str:
        return f'pushes {self.push}"'


class Pull(_Step):
    """Push the model straight toward the user, or the user toward the other party."""

    pull: Literal["until it stops"]
    """Always this: it goes as far as the first model, obstacle or obstruction."""
    at_most: Amount | None = None
    """The inches after which it stops anyway."""

    def words(self) -> str:
        return f"pulls {self.pull}" + (f', at most {self.at_most}"' if self.at_most else "")


class Follow(_Step):
    """Let the model advance straight toward the other party, as far as that was moved."""

    follow: Literal["the other party"]
    """Always this."""

    def words(self) -> str:
        return f"may follow {self.follow}"


class Advance(_Step):
    """Let the model advance, at no cost to its Combat Action."""

    advance: Amount
    """The most inches. `spd` is a full advance."""
    toward: bool = False
    """It goes straight toward the user, or the user toward the other party."""

    def words(self) -> str:
        return f'may advance {self.advance}"{" toward the other party" * self.toward}'


class Place(_Step):
    """Let the model be placed."""

    place: Amount
    """The inches from where it stands, within which it must end completely."""

    def words(self) -> str:
        return f'may be placed within {self.place}"'


class ExtraAttack(_Step):
    """Give an additional attack for this activation, which is ordered like a bought one."""

    extra_attack: Literal["melee", "ranged", "arcane"]
    """Its kind. `arcane` is one more ★Action or ★Attack of a Magic Ability."""

    def words(self) -> str:
        return f"an additional {self.extra_attack} attack"


class Remove(_Step):
    """Take the model off the table, with no Tough roll and no trigger."""

    remove: Literal["from play", "as destroyed"]
    """Only a model that is destroyed can return."""

    def words(self) -> str:
        return f"removes {self.remove}"


class Collect(_Step):
    """Give the user a token. On `model destroyed`, only the nearest that has room gets it."""

    collect: Name
    """The counter."""
    up_to: Positive | None = None
    """The most that the user may hold, if that is below the counter's cap."""
    first: bool = False
    """It gets the token ahead of any model that is nearer."""

    def words(self) -> str:
        return f"collects a {self.collect}" + (f", up to {self.up_to}" if self.up_to else "")

    def counters_named(self) -> Iterable[str]:
        return [self.collect]


class Remind(steps.Remind[Condition]):
    """Tell the players to do something on the table. The words follow the model's name."""


class Count(steps.Count[Condition]):
    """Add to a counter of the model, or of its side."""

    by: Amount = 1
    """What is added. It stays between 0 and the cap."""
