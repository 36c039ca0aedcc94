"""Which effects one model has, in a given situation."""

from collections.abc import Callable, Iterable
from math import ceil
from operator import attrgetter
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from bot.engine.rules.active import ActiveRule, Key
from bot.engine.rules.amounts import Value, whole_numbers
from bot.engine.rules.effects import Effect, Listed, RuleRef
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.rules.resolve import Given, Group
from bot.engine.rules.view import RuleView
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.damage import grids
from bot.games.warmachine.rules import keywords
from bot.games.warmachine.rules.situation import CALM, Situation
from bot.games.warmachine.schema.effects import Double, Halve
from bot.games.warmachine.schema.vocabulary import Condition, Stat, Trait
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.schema.words.core import CardStat, CoreCheck, DamageType, Extent, Topic
from bot.games.warmachine.state import Source
from bot.games.warmachine.units import Model
from bot.packs.strict import parts_of
from bot.rosters.warmachine.cards import is_same_faction

_amount = attrgetter("amount")


class _Loadout(NamedTuple):
    for_everyone: ActiveRule
    spells: tuple[Given, ...]
    rule_names: tuple[str, ...]
    lost: tuple[str, ...]

    def groups(self) -> list[Group]:
        listed = (Listed(ref.name, ref.rating) for ref in map(RuleRef.parse, self.rule_names))
        return [Group([self.for_everyone, *self.spells, *listed], lost=self.lost)]


class ModelView(RuleView[Model, Stat, Trait]):
    def __init__(self, battle: Battle, model: Model, situation: Situation = CALM) -> None:
        self.battle = battle
        self.model = model
        self.card = model.card
        self.situation = situation
        super().__init__(battle, model)

    def view_of(self, other: Model) -> "ModelView":
        return ModelView(self.battle, other)

    def value(self, stat: CardStat) -> Value:
        """Set, then doubled, then halved, then added to. A stat that the card lacks is 0."""
        value = Value.sum_of([self.lowest(stat) or self._printed(stat)])
        for _, rule in self.in_force(Double, stat):
            value = value.plus([Modifier(value.number, rule.origin)])
        for _, rule in self.in_force(Halve, stat):
            value = value.plus([Modifier(ceil(value.number / 2) - value.number, rule.origin)])
        return value.plus(self.modifiers(stat))

    def best(self, stat: Stat) -> Modifier | None:
        """The highest number that `fix` gives."""
        fixes = self.fixes(stat)
        return max(whole_numbers(fixes), key=_amount, default=None) if fixes else None

    def lowest(self, stat: Stat) -> Modifier | None:
        fixes = self.fixes(stat)
        return min(whole_numbers(fixes), key=_amount, default=None) if fixes else None

    def inches_of(self, reach: int | Extent) -> int | None:
        """None for a range that needs no measuring, such as a unit."""
        if reach is Extent.CONTROL:
            return self.value(CardStat.CTRL).number
        if reach is Extent.MELEE:
            return self.model.melee_range
        return None if isinstance(reach, Extent) else reach

    def may_have(self, key: Key) -> bool:
        """Whether it has such an effect, or would under some aura. Nobody is asked."""
        if self.rules.listed(key):
            return True
        auras = (each for each in self._open_auras if each.may_change(key))
        return any(self._under(each).rules.listed(key) for each in auras)

    def asks_about(self, check: AttackCheck) -> bool:
        """Whether any of its effects does. What none asks about needn't tell attacks apart."""
        rules = (part for each in self.rules.rules.values() for part in each.parts or [each])
        return any(check in _checks_in(each.effects).checks for each in rules)

    def is_one_of(self, kinds: str) -> bool:
        return keywords.is_one_of(self.card, kinds, self.has, self.battle.keywords)

    def is_from_spell(self, modifier: Modifier) -> bool:
        lasting = self.battle.state.lasting
        spells = (each for each in lasting if each.kind in (Source.SPELL, Source.ANIMUS))
        return any(each.id == modifier.origin.lasting_id for each in spells)

    def _printed(self, stat: CardStat) -> Modifier:
        origin = Origin(stat.upper(), self.battle.rules.cite(Topic.STATS))
        return Modifier(self.card.stats.get(stat, 0), origin)

    def _loadout(self) -> _Loadout:
        self._lasting = self.battle.lasting_on(self.model)
        # Effects of one name don't stack.
        cast = {each.name: each for each in self._lasting if each.effects}.values()
        spells = tuple(
            Given(each.name, each.effects, each.name, each.source, each.id) for each in cast
        )
        for each in self.battle.state.lasting:
            if each.caster_effects and each.caster == self.model.id:
                key = f"caster of {each.name}"
                spells += (Given(key, each.caster_effects, each.name, each.source, each.id),)
        if self.situation.given:
            spells += (self.situation.given,)
        lost = self.model.state.lost_rules
        return _Loadout(self.battle.pack.for_everyone, spells, self._name_rules(), lost)

    def _name_rules(self) -> tuple[str, ...]:
        card, weapon = self.card, self.situation.weapon
        names = card.rule_names
        if card.head_rules and grids.HEAD not in grids.crippled(self.model):
            names += tuple(map(str, card.head_rules))
        for arm, ref in card.arm_rules:
            if arm not in grids.crippled(self.model):
                names += (str(ref),)
        if card.spells:
            names += self.battle.rules.special_actions_on(card)
        if weapon:
            names += weapon.rule_names
        for each in self._lasting:
            if each.kind is Source.CONDITION:
                names += (each.name,)
        if self.model.state.room and (floor := self.battle.floor_of(self.model)):
            names += floor.grant
        return names

    def _is_true(self, condition: Condition) -> bool:
        test = _TESTS.get(condition.check)
        return test(self, condition) if test else self.situation.holds(condition)

    def _enemy(self) -> "ModelView | None":
        enemy, weapon = self.situation.enemy, self.situation.enemy_weapon
        return ModelView(self.battle, enemy, Situation(weapon=weapon)) if enemy else None

    def _fellows(self) -> Iterable["ModelView"]:
        return map(self.view_of, self.model.unit.models)

    def _stat(self, word: str) -> int:
        return self.card.stats.get(CardStat(word), 0)


class _Asked(NamedTuple):
    effects: tuple[Effect[Any], ...]
    """Kept alive, as the cache knows them by their id."""
    checks: frozenset[object]


@cached(LRUCache(maxsize=1024), key=id)
def _checks_in(effects: tuple[Effect[Any], ...]) -> _Asked:
    conditions = (part for _, part in parts_of(effects) if isinstance(part, Condition))
    return _Asked(effects, frozenset(one.check for each in conditions for one in each.phrases()))


def _is_flanking(view: ModelView, asked: Condition) -> bool:
    """Melee ranges are known only from charges and attacks, so otherwise its player says."""
    battle, model, enemy = view.battle, view.model, view.situation.enemy
    if enemy is None or view.situation.weapon is None:
        return False
    is_gang = asked.check is AttackCheck.GANGED
    friends = [
        each
        for each in (model.unit.models if is_gang else battle.models_of(model.side))
        if each is not model and (is_gang or view.view_of(each).is_one_of(asked.rule))
    ]
    is_known = any((each.id, enemy.id) in battle.state.reaches for each in friends)
    return is_known or (bool(friends) and view.situation.holds(asked))


def _controller_is(view: ModelView, asked: Condition) -> bool:
    controller = view.battle.controller_of(view.model)
    # A view of the controller would resolve its rules, which may be what is asking.
    return controller is not None and keywords.is_one_of(
        controller.card, asked.rule, lambda _: False, view.battle.keywords
    )


def _is_in_control_range(view: ModelView, _: Condition) -> bool:
    controller = view.battle.controller_of(view.model)
    return not (controller is None or controller.is_gone or view.model.state.out_of_control)


def _is_of_the_faction(view: ModelView, _: Condition) -> bool:
    leader = view.battle.leader_of(view.model.side)
    return leader is None or is_same_faction(view.card.faction, leader.card.faction)


def _is_in_its_combat_action(view: ModelView, asked: Condition) -> bool:
    is_own_turn = view.model.side is view.battle.state.active
    is_attacking = view.situation.weapon is not None
    return is_own_turn == is_attacking and view.situation.holds(asked)


def _is_in_melee_with_enemy(view: ModelView, _: Condition) -> bool:
    return view.situation.enemy in view.battle.opponents_of(view.model)


def _is_smaller(view: ModelView, _: Condition) -> bool:
    enemy = view.situation.enemy
    return enemy is not None and view.card.base < enemy.card.base


def _weapon_is_crippled(view: ModelView, _: Condition) -> bool:
    weapon = view.situation.weapon
    return weapon is not None and weapon.location in grids.crippled(view.model)


def _controller_is_lost(view: ModelView, _: Condition) -> bool:
    controller = view.battle.controller_of(view.model)
    return controller is not None and controller.is_gone


_Test = Callable[[ModelView, Condition], bool]


def _crippled(kind: ModelType, letter: str) -> _Test:
    return lambda view, _: view.card.type is kind and letter in grids.crippled(view.model)


def _damage_is(kind: DamageType) -> _Test:
    return lambda view, _: kind in view.situation.damage_types


_TESTS: dict[object, _Test] = {
    CoreCheck.HAS: lambda view, asked: view.has(asked.rule),
    CoreCheck.IS_ONE_OF: lambda view, asked: view.is_one_of(asked.rule),
    CoreCheck.CONTROLLER_IS: _controller_is,
    CoreCheck.IN_CONTROL_RANGE: _is_in_control_range,
    CoreCheck.OF_THE_FACTION: _is_of_the_faction,
    CoreCheck.GRUNT: lambda view, _: view.model.is_grunt,
    CoreCheck.CASUALTIES: lambda view, _: bool(view.model.unit.destroyed_grunts),
    CoreCheck.AMBUSHED: lambda view, _: view.model.record.ambushed,
    CoreCheck.ACTIVATING: lambda view, _: view.battle.acting is view.model.unit,
    AttackCheck.COMBAT_ACTION: _is_in_its_combat_action,
    AttackCheck.FLANKED: _is_flanking,
    AttackCheck.GANGED: _is_flanking,
    CoreCheck.DAMAGED: lambda view, _: view.model.state.damage > 0,
    CoreCheck.WITH_ENERGY: lambda view, _: view.model.state.energy > 0,
    CoreCheck.IN_BASE_CONTACT: lambda view, _: view.battle.ranges.touches_its_unit(view.model),
    CoreCheck.SMALLER: _is_smaller,
    AttackCheck.OWN: lambda view, _: bool(view.situation.weapon and view.situation.enemy),
    CoreCheck.BASE_OVER: lambda view, asked: view.card.base > asked.numbers[0],
    CoreCheck.ENGAGED: lambda view, _: bool(view.battle.engagers_of(view.model)),
    CoreCheck.IN_MELEE: lambda view, _: bool(view.battle.opponents_of(view.model)),
    CoreCheck.IN_MELEE_WITH_ENEMY: _is_in_melee_with_enemy,
    CoreCheck.OWN_TURN: lambda view, _: view.model.side is view.battle.state.active,
    CoreCheck.INSIDE: lambda view, _: view.model.state.room is not None,
    CoreCheck.WEAPON_CRIPPLED: _weapon_is_crippled,
    CoreCheck.MOVEMENT_CRIPPLED: _crippled(ModelType.WARJACK, grids.MOVEMENT),
    CoreCheck.CORTEX_CRIPPLED: _crippled(ModelType.WARJACK, grids.CORTEX),
    CoreCheck.ARC_NODE_CRIPPLED: _crippled(ModelType.WARJACK, grids.ARC_NODE),
    CoreCheck.BODY_CRIPPLED: _crippled(ModelType.WARBEAST, grids.BODY),
    CoreCheck.MIND_CRIPPLED: _crippled(ModelType.WARBEAST, grids.MIND),
    CoreCheck.SPIRIT_CRIPPLED: _crippled(ModelType.WARBEAST, grids.SPIRIT),
    CoreCheck.CONTROLLER_LOST: _controller_is_lost,
    AttackCheck.AIMED: lambda view, _: view.model.record.aimed,
    **{CoreCheck(f"{kind} damage"): _damage_is(kind) for kind in DamageType},
}


def who_may_have(battle: Battle, key: Key) -> list[Model]:
    """The models in play that have such an effect, or would under some aura."""
    if key not in battle.watchers:
        likely = (each for each in battle.models if battle.may_have(each, key) and not each.is_gone)
        battle.watchers[key] = [each for each in likely if ModelView(battle, each).may_have(key)]
    return battle.watchers[key]
