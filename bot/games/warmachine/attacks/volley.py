"""A unit's attacks in one order: one after another, down a list of targets."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.engine.rules.amounts import Amount
from bot.engine.rules.modifiers import Modifier, Origin
from bot.engine.table.fields import Choice, Field, Option, Several
from bot.engine.table.forms import Answer
from bot.engine.table.overrides import replaceable
from bot.engine.table.table import Table
from bot.games.warmachine.army import Mode, Weapon
from bot.games.warmachine.attacks import attack_types, legality
from bot.games.warmachine.attacks.attack import Attack
from bot.games.warmachine.attacks.boosts import AttackBoost
from bot.games.warmachine.attacks.buying import buy_attack, confirm_purchase
from bot.games.warmachine.attacks.combining import Turn, combined, combining_field, combining_rule
from bot.games.warmachine.attacks.form import FilledCard, fill_card, next_boost
from bot.games.warmachine.attacks.free_attacks import take_free_attacks
from bot.games.warmachine.attacks.sighting import CARD_TOPIC
from bot.games.warmachine.attacks.strike import strike
from bot.games.warmachine.attacks.targeting import likeliest_target
from bot.games.warmachine.battle import Battle
from bot.games.warmachine.control import energy
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.movement import engagement
from bot.games.warmachine.schema.words.attacks import AttackCheck
from bot.games.warmachine.state import LastAttack
from bot.games.warmachine.troopers import are_alike, ask_which, troopers_field
from bot.games.warmachine.turns.victory import is_decided
from bot.games.warmachine.units import Model
from bot.wording import counted, listed

EXTRA_ATTACKS, BUY_ATTACKS = "extra attacks", "buy attacks"
_PLAYERS_WORD = Origin("by the player's word")


@dataclass(frozen=True)
class Orders:
    """What the player asked of every attack."""

    mode: Mode
    targets: Sequence[str]
    modifier: int = 0
    rolls_anyway: bool = False
    known_facts: dict[str, str] | None = None
    """Those of the first target, when it has just been attacked."""
    weapons: Collection[str] = ()
    """The names of those to use, if the order gave any."""
    is_counted: bool = False
    """The player has just said how many troopers reach the enemy."""
    goes_on: bool = False
    """The additional attacks that rules give follow at once."""
    buys: bool = False
    """So do bought ones, while a target stands and the model can pay."""


@dataclass(frozen=True)
class _Before:
    """How a model stood as it made an attack."""

    model: Model
    near: Model | None
    """Its target, if the two were in melee."""
    had_action: bool


@dataclass
class _Tally:
    made: int = 0
    hits: int = 0

    def __str__(self) -> str:
        if not self.made:
            return "No attack is made"
        if self.made == 1:
            return "Hit" if self.hits else "Miss"
        return f"{counted(self.hits, 'hit')} from {counted(self.made, 'attack')}"


class Volley:
    def __init__(self, table: Table, battle: Battle, models: list[Model], orders: Orders) -> None:
        """The models are those that may attack. If none has an attack left, the first buys one."""
        self._table = table
        self._battle = battle
        self._orders = orders
        self._mode = orders.mode
        fresh = [
            each
            for each in models
            if self._wanted(legality.weapons_with_attacks_left(each, self._mode))
        ]
        extra = [each for each in models if legality.has_extra_attack(each, self._mode)]
        self._is_additional = not fresh
        self._is_bought = not (fresh or extra)
        self._models = fresh or extra or models[:1]
        self._is_single = self._is_additional or legality.is_assault(models[0], self._mode)
        self._turns = [Turn(each, index) for each in self._models for index in self._weapons(each)]
        self._legal_at_first = {
            name: [each for each in self._turns if self._is_legal(self._attack(each, name))]
            for name in orders.targets
        }
        self._cards: dict[str, FilledCard] = {}
        self._waiting: list[Turn] = []
        self._last: _Before | None = None
        self._tally = _Tally()
        self._may_go_on = orders.goes_on or orders.buys

    def resolve(self) -> LastAttack | None:
        """Make the attacks. Returns None if the player thinks better of buying one."""
        first = self._models[0]
        is_purchase = self._is_bought and not legality.is_assault(first, self._mode)
        if is_purchase and not confirm_purchase(self._table, self._battle, first, self._mode):
            return None
        name = next(each for each in self._orders.targets if self._battle.named(each))
        turns = self._legal_at_first[name] or self._turns
        attacks = [self._attack(turn, name) for turn in turns]
        found = (attack_types.field_for(self._battle, each) for each in attacks)
        types = {each.key: each for each in found if each}.values()
        card = fill_card(
            self._table,
            self._battle,
            attacks,
            [*self._fields(attacks), *types],
            self._orders.known_facts,
            owed=int(self._is_bought),
            is_single=self._is_single,
            next_in_line=self._battle.named(name),
        )
        self._cards[name] = card
        attack_types.note_choices(self._battle, types, card.answer)
        self._waiting = self._chosen(turns, card.answer)
        self._models = list(dict.fromkeys(each.model for each in self._waiting))
        take_turns(self._table, self)
        self._table.ruling.results.insert(0, str(self._tally))
        living = [each for each in self._orders.targets if self._battle.named(each)]
        facts = self._cards[living[0]].facts if living and living[0] in self._cards else None
        return LastAttack(mode=self._mode, targets=living, facts=facts)

    @property
    def has_attacks_left(self) -> bool:
        return bool(self._waiting) or self._may_go_on

    def attack_next(self) -> None:
        """Attacks for which no target is left are kept for another order."""
        # The odds deal an attack's damage between two calls, so its outcome is only looked at now.
        if self._last:
            self._drop_if_stopped(self._last)
            self._last = None
        if not (self._waiting or (self._may_go_on and self._go_on())):
            return
        turn = self._waiting[0]
        aim = self._next_target(turn)
        if not (aim and self._take(turn, *aim)):
            self._waiting.pop(0)

    def _go_on(self) -> bool:
        """Line up one additional attack, if any of its models has one or can buy it."""
        self._is_additional = self._is_single = True
        for model in self._models:
            self._is_bought = not legality.has_extra_attack(model, self._mode)
            weapons = _strongest_first(self._weapons(model))
            turn = Turn(model, next(iter(weapons)))
            if self._may_add(turn) and self._next_target(turn):
                self._waiting = [turn]
                return True
        self._may_go_on = False
        return False

    def _may_add(self, turn: Turn) -> bool:
        battle, model = self._battle, turn.model
        if model.is_gone or model.record.lost_action or legality.is_helpless(battle, model):
            return False
        can_buy = turn.index in legality.weapons_to_buy_with(battle, model, self._mode)
        can_pay = self._orders.buys and can_buy and energy.affordable(battle, model)
        return not self._is_bought or bool(can_pay)

    def _weapons(self, model: Model) -> dict[int, Weapon]:
        if not self._is_additional:
            fresh = self._wanted(legality.weapons_with_attacks_left(model, self._mode))
            return _strongest_first(fresh) if model.record.charge_targets else fresh
        buyable = self._wanted(legality.weapons_to_buy_with(self._battle, model, self._mode))
        carried = legality.weapons_of(model, self._mode)
        return (self._is_bought and buyable) or self._wanted(carried) or carried

    def _wanted(self, weapons: dict[int, Weapon]) -> dict[int, Weapon]:
        return legality.among(weapons, self._orders.weapons)

    def _is_legal(self, attack: Attack) -> bool:
        return not any(legality.objections_to_attack(self._battle, attack))

    def _may_make(self, attack: Attack, name: str) -> bool:
        """A target that no weapon may attack is in the order only by the opponent's leave."""
        return not self._legal_at_first[name] or self._is_legal(attack)

    def _fields(self, attacks: list[Attack]) -> list[Field]:
        fields: list[Field] = []
        strongest = sorted(attacks, key=lambda attack: -(attack.weapon.power or 0))
        names = tuple(dict.fromkeys(attack.weapon.name for attack in strongest))
        options = tuple(Option(id=name, label=name) for name in names)
        if len(names) > 1:
            kind = Choice if self._is_single else Several
            default = names[:1] if self._is_single else names
            fields.append(kind(key="weapons", label="Weapons", options=options, default=default))
        if (troopers := len(self._models)) > 1:
            if not self._is_additional and self._can_combine(attacks[0]):
                fields.append(combining_field(troopers))
            if not self._orders.is_counted:
                fields.append(troopers_field(troopers))
        return [each.model_copy(update={"minor": True, "topic": CARD_TOPIC}) for each in fields]

    def _can_combine(self, attack: Attack) -> bool:
        is_able = combining_rule(self._battle, attack) is not None
        return is_able and self._is_legal(attack.marked(AttackCheck.COMBINED))

    def _attackers(self, count: int) -> list[Model]:
        if count == len(self._models) or are_alike(self._battle, self._models):
            return self._models[:count]
        unit = self._models[0].unit
        title = f"Which {count} of {unit.name} attack?"
        return ask_which(self._table, unit.side, title, self._models, count, Decision.ATTACKERS)

    def _chosen(self, turns: list[Turn], answer: Answer) -> list[Turn]:
        models = self._attackers(answer.number("troopers", len(self._models)))
        names = answer.values.get("weapons")
        turns = [each for each in turns if names is None or each.weapon.name in names]
        turns = [each for each in turns if each.model in models]
        if self._is_single:
            return list({turn.model: turn for turn in reversed(turns)}.values())[::-1]
        return combined(self._battle, turns, answer.number("combine", 1))

    def _attack(self, turn: Turn, name: str) -> Attack:
        model, orders = turn.model, self._orders
        target = likeliest_target(self._battle, model, self._mode, name) or model
        marks = set()
        if self._mode is Mode.MELEE and target.id in model.record.charge_targets:
            marks.add(AttackCheck.CHARGE_ATTACK)
        if legality.is_assault(model, self._mode):
            marks.add(AttackCheck.ASSAULT_SHOT)
        elif self._is_additional:
            marks.add(AttackCheck.ADDITIONAL)
        if turn.helpers:
            marks.add(AttackCheck.COMBINED)
        attack = Attack(
            attacker=model,
            weapon=turn.weapon,
            target=target,
            marks=frozenset(marks),
            to_hit=(Modifier(orders.modifier, _PLAYERS_WORD),),
            rolls_anyway=orders.rolls_anyway,
            is_first=not (self._is_single or turn.helpers or model.record.modes),
        )
        if turn.helpers and (origin := combining_rule(self._battle, attack)):
            bonus = Modifier(len(turn.helpers) + 1, origin)
            return attack._replace(to_hit=(*attack.to_hit, bonus), to_damage=(bonus,))
        return attack

    def _take(self, turn: Turn, name: str, attack: Attack) -> bool:
        """Make one attack, and say whether the weapon has another."""
        if name not in self._cards:
            troopers = self._battle.named(name)
            self._cards[name] = fill_card(
                self._table, self._battle, [attack], next_in_line=troopers
            )
        has_more = self._use_up(turn, attack)
        card, is_last = self._cards[name], not has_more and len(self._waiting) == 1
        boost, self._cards[name] = next_boost(
            self._table, self._battle, card, attack, has_more=not is_last
        )
        if turn.helpers:
            helpers = listed(each.model.name for each in turn.helpers)
            self._table.say(f"{turn.model.name} combines with {helpers}.")
        self._tally.made += 1
        is_near = attack.target in engagement.enemies_near(self._battle, turn.model)
        near = attack.target if is_near and self._mode is Mode.MELEE else None
        self._last = _Before(turn.model, near, had_action=not turn.model.record.lost_action)
        hit = strike(
            self._table,
            self._battle,
            attack,
            card.sighting_of(self._table, attack),
            boost=boost is not AttackBoost.NONE,
            boost_others=boost is AttackBoost.EACH,
        )
        self._tally.hits += bool(hit)
        take_free_attacks(self._table, self._battle)
        return has_more

    def _drop_if_stopped(self, last: _Before) -> None:
        """A model makes no more attacks once a rule has ended its action, or moved either party."""
        model = last.model
        is_parted = (
            last.near
            and not last.near.is_gone
            and last.near not in engagement.enemies_near(self._battle, model)
        )
        if is_parted or (last.had_action and model.record.lost_action):
            self._waiting = [each for each in self._waiting if each.model is not model]
            self._models = [each for each in self._models if each is not model]

    def _next_target(self, turn: Turn) -> tuple[str, Attack] | None:
        has_made_special_attack = turn.model.record.special_action and not self._is_single
        if turn.model.is_gone or has_made_special_attack or is_decided(self._battle):
            return None
        if (
            self._tally.made
            and self._battle.lasting_on(turn.model)
            and legality.is_helpless(self._battle, turn.model)
        ):
            return None
        for name in self._orders.targets:
            attack = self._attack(turn, name)
            is_left = attack.target is not turn.model
            if is_left and self._may_make(attack, name):
                return name, attack
        return None

    def _use_up(self, turn: Turn, attack: Attack) -> bool:
        """Whether the weapon has another initial attack."""
        model = turn.model
        if self._mode is Mode.MELEE:
            for each in (turn, *turn.helpers):
                if each.model.record.charge_targets:
                    each.model.record = replace(each.model.record, charge_targets=())
                engagement.come_to_blows(self._battle, each.model, attack.target)
        if legality.is_assault(model, self._mode):
            model.record = replace(model.record, assault_target=None)
            return False
        if self._is_bought:
            buy_attack(self._table, self._battle, model, self._mode, turn.index)
            return False
        if self._is_additional:
            legality.use_extra_attack(model, self._mode)
            return False
        return min(self._use_initial(each) for each in (turn, *turn.helpers)) > 0

    def _use_initial(self, turn: Turn) -> int:
        model, record = turn.model, turn.model.record
        left = record.attacks_left.get(turn.index)
        if left is None:
            rate = Amount.of(turn.weapon.rate, Origin("ROF"))
            left = rate.rolled(self._table, model.side, f"{model.name}, {turn.weapon.name}: ROF")
        left = max(0, left - 1)
        model.record = replace(
            record,
            assault_target=None,
            modes=tuple(dict.fromkeys([*record.modes, self._mode])),
            attacks_left={**record.attacks_left, turn.index: left},
        )
        return left


@replaceable
def take_turns(_: Table, volley: Volley) -> None:
    while volley.has_attacks_left:
        volley.attack_next()


def _strongest_first(weapons: dict[int, Weapon]) -> dict[int, Weapon]:
    """The weapons by POW, as a charge's free boost goes to the first attack."""
    return dict(sorted(weapons.items(), key=lambda each: -(each[1].power or 0)))
