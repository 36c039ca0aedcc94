"""Which conditions each stat, trait and moment can answer, and which periods a limit can name."""

from bot.engine.rules.bearers import Limit
from bot.engine.rules.conditions import Subject
from bot.engine.rules.occasions import Occasion, Occasions
from bot.games.warmachine.schema.abilities import Ability
from bot.games.warmachine.schema.effects import Guard, Pawn
from bot.games.warmachine.schema.words.attacks import AttackCheck, AttackStat, AttackTrait
from bot.games.warmachine.schema.words.core import (
    CardStat,
    CoreCheck,
    CoreTrait,
    DamageStat,
    DamageType,
    Event,
)
from bot.games.warmachine.schema.words.movement import MoveCheck, MoveStat, MoveTrait, PowerAttack

_OUTCOMES = (AttackCheck.HIT, AttackCheck.DEADLY)
_OF_AN_ATTACK = (
    *(each for each in AttackCheck if each not in (AttackCheck.AIMED, *_OUTCOMES)),
    *(Subject.ENEMY, CoreCheck.IN_MELEE_WITH_ENEMY, CoreCheck.SMALLER, CoreCheck.WEAPON_CRIPPLED),
)
_DAMAGE_TYPES = tuple(CoreCheck(f"{kind} damage") for kind in DamageType)
_READ_IN_AN_ATTACK = (
    *(CardStat.MAT, CardStat.RAT, CardStat.AAT, CardStat.DEF, MoveTrait.CANNOT_BE_CHARGED),
    *(each for each in AttackStat if each is not AttackStat.RELOADS),
    *(each for each in AttackTrait if each is not AttackTrait.DUAL_ATTACK),
    *DamageType,
    *(MoveStat.HURL, MoveStat.SLAM_DISTANCE, CoreTrait.PICKS_OWN_COLUMN, Guard, Pawn),
    *(Event.DIRECT_HIT, Event.CRITICAL_HIT, Event.DAMAGE, Event.BOX, Event.KILL),
    *(Event.HIT, Event.DAMAGED, Event.DISABLED, Event.BOXED, Event.DESTROYED),
    *(Event.MODEL_DISABLED, Event.MODEL_DESTROYED),
)
_READ_IN_A_DAMAGE_ROLL = (
    *(CardStat.ARM, CoreTrait.RESISTS, CoreTrait.UNHARMED),
    *(each for each in DamageStat if each not in (DamageStat.TOUGH, DamageStat.POWER_FIELD)),
)
_READ_IN_A_MOVE = (
    *(CardStat.SPD, MoveStat.ADVANCE, MoveTrait.CANNOT_RUSH, MoveTrait.RUSHES_FREE),
    *(MoveTrait.IGNORES_ROUGH, MoveTrait.CLEARS_OBSTACLES, MoveTrait.PASSES_THROUGH),
    *(MoveTrait.CANNOT_BE_CHARGED, MoveTrait.CANNOT_BE_SLAMMED, MoveTrait.FREE_POWER_ATTACK),
)
_OTHERS = (
    Occasion(
        "a damage roll against the model", (*_OF_AN_ATTACK, *_DAMAGE_TYPES), _READ_IN_A_DAMAGE_ROLL
    ),
    Occasion(
        "the end of an attack",
        (*_OF_AN_ATTACK, *_OUTCOMES),
        (Event.ATTACK, Event.ATTACKED, Event.BLAST),
    ),
    Occasion(
        "the use of a weapon", [CoreCheck.WEAPON_CRIPPLED], (AttackStat.RELOADS, PowerAttack.THROW)
    ),
    Occasion("a move", (*MoveCheck, AttackCheck.SLAM, Subject.ENEMY), _READ_IN_A_MOVE),
)

OCCASIONS = Occasions(
    Occasion("an attack", _OF_AN_ATTACK, (*_READ_IN_AN_ATTACK, Ability)), *_OTHERS
)
OCCASIONS_OF_ACTIONS = Occasions(Occasion("an attack", _OF_AN_ATTACK, _READ_IN_AN_ATTACK), *_OTHERS)
"""For a clause whose ability is used under `/action`, where there is no attack."""
LIMITS = (Limit.GAME, Limit.ROUND, Limit.TURN, Limit.ACTIVATION)
