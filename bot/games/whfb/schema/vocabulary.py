"""The words of every part of the game, gathered for effects to use."""

from enum import StrEnum
from itertools import chain
from typing import Annotated, get_args

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from bot.engine import effects
from bot.games.whfb.schema.words.aftermath import (
    ResultCheck,
    ResultSettings,
    ResultStat,
    ResultTrait,
)
from bot.games.whfb.schema.words.armies import ArmySettings, ListStat
from bot.games.whfb.schema.words.buildings import (
    BuildingCheck,
    BuildingSettings,
    BuildingStat,
    BuildingTrait,
)
from bot.games.whfb.schema.words.charging import ChargeSettings, ChargeTrait
from bot.games.whfb.schema.words.combat import FightCheck, FightSettings, FightStat, FightTrait
from bot.games.whfb.schema.words.core import (
    Characteristic,
    CoreCheck,
    CoreSettings,
    CoreStat,
    CoreTrait,
)
from bot.games.whfb.schema.words.items import ItemSettings, ItemStat, ItemTrait
from bot.games.whfb.schema.words.magic import MagicCheck, MagicSettings, MagicStat, MagicTrait
from bot.games.whfb.schema.words.movement import MoveCheck, MoveSettings, MoveStat, MoveTrait
from bot.games.whfb.schema.words.scenarios import ScenarioSettings
from bot.games.whfb.schema.words.shooting import ShotCheck, ShotSettings, ShotStat, ShotTrait
from bot.wording import quoted, suggestion

Stat = (
    MagicStat
    | Characteristic
    | ListStat
    | CoreStat
    | MoveStat
    | ShotStat
    | FightStat
    | ResultStat
    | BuildingStat
    | ItemStat
)
Trait = (
    MagicTrait
    | CoreTrait
    | MoveTrait
    | ChargeTrait
    | ShotTrait
    | FightTrait
    | ResultTrait
    | BuildingTrait
    | ItemTrait
)
Check = MagicCheck | CoreCheck | MoveCheck | ShotCheck | FightCheck | ResultCheck | BuildingCheck

WORD_LISTS: tuple[type[StrEnum], ...] = (*get_args(Stat), *get_args(Trait), *get_args(Check))


class Condition(effects.Condition[Check]):
    checks = tuple(chain(*get_args(Check)))


class Settings(
    ItemSettings,
    ScenarioSettings,
    ArmySettings,
    BuildingSettings,
    ResultSettings,
    FightSettings,
    ShotSettings,
    MagicSettings,
    ChargeSettings,
    MoveSettings,
    CoreSettings,
):
    """The numbers and choices of procedure that clauses can `set`."""


def _words_of(kinds: object) -> dict[str, StrEnum]:
    words = list(chain(*get_args(kinds)))
    assert len(set(words)) == len(words), "a word is in two lists"
    return {word.value: word for word in words}


def _reader(kinds: object) -> PlainValidator:
    """One error for a wrong word, rather than one for each list that lacks it."""
    words = _words_of(kinds)

    def read(text: object) -> StrEnum:
        if str(text) not in words:
            raise ValueError(f"{quoted(text)} is not a choice here. {suggestion(str(text), words)}")
        return words[str(text)]

    return PlainValidator(read)


def _listed(kinds: object) -> WithJsonSchema:
    links = " or ".join(f"[{kind.__name__}](#{kind.__name__.lower()})" for kind in get_args(kinds))
    return WithJsonSchema({"type": "string", "examples": list(_words_of(kinds)), "x-takes": links})


StatWord = Annotated[Stat, _reader(Stat), PlainSerializer(str, return_type=str), _listed(Stat)]
TraitWord = Annotated[Trait, _reader(Trait), PlainSerializer(str, return_type=str), _listed(Trait)]
