"""The form on which a player gives the stats that a model's card lacks."""

from collections.abc import Sequence

from bot.engine.table.fields import Choice, Field, Number, Option, Text
from bot.engine.table.forms import Answer, Question, Sender
from bot.engine.table.table import KEEP_AND_GO_ON, Table
from bot.games.warmachine.army import BASES, Card, Mode, ModelType
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.schema.words.core import CardStat
from bot.games.warmachine.units import Model
from bot.rosters.warmachine.cards import (
    NO_GUN,
    STAND_IN_MELEE,
    STAND_IN_RANGED,
    STAT_NAMES,
    ListedWeapon,
    Profile,
)
from bot.rosters.warmachine.stat_line import read_stat_line

_STAND_INS = {Mode.MELEE: STAND_IN_MELEE, Mode.RANGED: STAND_IN_RANGED}
_LIKELY_STATS = {
    CardStat.SPD: 6,
    CardStat.DEF: 13,
    CardStat.ARM: 15,
    CardStat.CTRL: 12,
    CardStat.FURY: 4,
    CardStat.THR: 9,
}
_LIKELY_SKILL = 6
_LIKELY_POWER = 12
_LIKELY_RANGE = 10
_LIKELY_BOXES = {ModelType.TROOPER: 1, ModelType.SOLO: 5}
_LIKELY_BOXES_OF_OTHERS = 20
_HIGHEST_STAT = 24
_MOST_BOXES = 99
_BOXES_IN_A_MENU = 25
_MOST_ATTACKS = 4
_LINE = Text(key="line", label="Type them in one line")
_HAS_A_GUN = Choice(
    key="gun",
    label="Gun",
    options=(Option(id="gun", label=KEEP_AND_GO_ON), Option(id=NO_GUN, label="It has no gun")),
    default=("gun",),
)


def fields_for(
    card: Card, stats: Sequence[CardStat], weapon_for: Mode | None, *, boxes: bool, base: bool
) -> list[Field]:
    """For those of these that the card lacks."""
    is_armed = any(each.mode is weapon_for for each in card.weapons)
    if weapon_for is Mode.RANGED and card.has_no_gun and not is_armed:
        return []
    # A model that /adjust has made a warbeast missed the question as the game began.
    wanted = dict.fromkeys([*stats, CardStat.FURY] if card.type is ModelType.WARBEAST else stats)
    missing = [stat for stat in wanted if stat not in card.stats]
    fields: list[Field] = [
        _number(s, s.upper(), _LIKELY_STATS.get(s, _LIKELY_SKILL)) for s in missing
    ]
    if boxes and card.lacks_boxes:
        likely = _LIKELY_BOXES.get(card.type, _LIKELY_BOXES_OF_OTHERS)
        is_slight = card.type.is_caster or card.type is ModelType.TROOPER
        most = _BOXES_IN_A_MENU if is_slight else _MOST_BOXES
        fields.append(_number("boxes", "Boxes", likely, low=1, high=most))
    # Beside the DEF, it costs no further press.
    if (base and card.is_base_assumed) or (card.may_be_huge and CardStat.DEF in missing):
        fields.append(_base_field(card.base))
    if weapon_for in _STAND_INS and card.is_stub and not is_armed:
        fields += _weapon_fields(weapon_for)
    return fields


def ask_for_stats(
    table: Table, model: Model, fields: Sequence[Field], weapon_for: Mode | None, error: str
) -> Profile:
    """Raises RosterError if a typed line can't be read. `error` says so on the next try."""
    name = model.card.name
    is_about_a_gun = weapon_for is Mode.RANGED and any(each.key == "pow" for each in fields)
    question = Question(
        side=model.side,
        title=f"{name}: what does its card say?",
        detail=(error or "This is asked once, and kept for your later games.",),
        fields=(*fields, *([_HAS_A_GUN] if is_about_a_gun else []), _LINE),
        submit=KEEP_AND_GO_ON,
        sender=Sender(key=_HAS_A_GUN.key) if is_about_a_gun else None,
        decision=Decision.MODEL_CARD,
    )
    answer = table.ask(question)
    line = " ".join(answer.several(_LINE.key)) or NO_GUN * (answer.choice("gun") == NO_GUN)
    if not line:
        table.note_supplied(question.model_copy(update={"fields": tuple(fields)}), answer, name)
        return _from_menus(name, answer, weapon_for)
    given = read_stat_line(name, line, is_about_a_gun=is_about_a_gun)
    table.note_typed(model.side, name, line)
    return given


def _from_menus(name: str, answer: Answer, mode: Mode | None) -> Profile:
    weapons = []
    if mode and "pow" in answer.values:
        numbers = {"range": answer.number("rng"), "power": answer.number("pow")}
        weapon = {"name": _STAND_INS[mode], "is_ranged": mode is Mode.RANGED, **numbers}
        weapons.append(ListedWeapon.model_validate({**weapon, "count": answer.number("attacks")}))
    return Profile(
        name=name,
        base=answer.number("base") or None,
        stats={stat: answer.number(stat) for stat in STAT_NAMES if stat in answer.values},
        boxes=answer.number("boxes") or None,
        weapons=tuple(weapons),
    )


def _base_field(likely: int) -> Choice:
    options = tuple(Option(id=str(size), label=f"{size} mm base") for size in BASES)
    return Choice(key="base", label="Base", options=options, default=(str(likely),))


def _weapon_fields(mode: Mode) -> list[Number]:
    reach = _LIKELY_RANGE if mode is Mode.RANGED else 1
    return [
        _number("pow", "POW", _LIKELY_POWER),
        _number("rng", "RNG", reach, low=1),
        _number("attacks", "Initial attacks", 1, low=1, high=_MOST_ATTACKS),
    ]


def _number(key: str, label: str, likely: int, low: int = 0, high: int = _HIGHEST_STAT) -> Number:
    each = f"{label} {{}}"
    return Number(key=key, label=label, low=low, high=high, default=(str(likely),), each=each)
