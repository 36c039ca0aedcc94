"""One card of the fan data: its type, its models and its hardpoints."""

import re
from collections.abc import Iterator

from bot.rosters.model import MAX_NAME
from bot.rosters.warmachine import fan_schema as fan
from bot.rosters.warmachine.cards import (
    MAX_OPTIONS,
    MAX_PROFILES,
    MAX_RULES,
    ModelCard,
    Option,
    Profile,
    StatName,
)
from bot.rosters.warmachine.changing import changed
from bot.rosters.warmachine.fan_names import group_title, title
from bot.rosters.warmachine.fan_profiles import STATS, profile_of, rules_of, weapons_of
from bot.rosters.warmachine.kinds import Kind
from bot.rosters.warmachine.lenient import at_most
from bot.wording import quoted

_TYPE_KEYWORDS = ("Cavalry", "Colossal", "Gargantuan")
_BASES = {"Lesser": 30, "Light": 40, "Heavy": 50, "Super": 80, "Colossal": 120, "Gargantuan": 120}
"""A Cohort's base, by the first word of its class."""
_JUNIOR = re.compile(r"(?:journeyman|lesser)\w*?(Warcaster|Warlock)")
_MERCENARY = re.compile(r"(true)?mercenary", re.IGNORECASE)
_MERCENARIES, _NO_ARMY, _GRUNT = "Mercenaries", "legacy", "Grunt"
_CHARACTERS = re.compile(r"([^,&]+) [1-9](?:, | & |\Z)")
"""`Vex 2, Orla 1` are two models, each with the number of its card's version."""


def card_of(card: fan.Card, notes: list[str]) -> ModelCard:
    kind = _kind(card, notes)
    profiles = at_most(MAX_PROFILES, list(_profiles(card, kind, notes)), "models", notes)
    options = {each.key: each for each in (_option(o, profiles[0], notes) for o in card.options)}
    allowance = card.field_allowance.lower().replace("c", "1")
    faction, armies = _allegiance(card, kind)
    return ModelCard(
        name=card.name,
        kind=kind,
        faction=faction[:MAX_NAME],
        armies=at_most(MAX_RULES, armies, "armies", notes),
        keywords=tuple(each[:MAX_NAME] for each in card.keywords[:MAX_RULES]),
        points=card.points,
        allowance=int(allowance) if re.fullmatch("[1-9][0-9]?", allowance) else None,
        profiles=profiles,
        options=at_most(MAX_OPTIONS, list(options.values()), "options", notes),
    )


def _kind(card: fan.Card, notes: list[str]) -> Kind | None:
    """A junior caster is filed as a solo, but has focus or fury and a battlegroup."""
    kind = Kind.named(card.type)
    if kind is None:
        notes.append(f"its type, {quoted(card.type)}, is one that I don't know")
    junior = next(filter(None, map(_JUNIOR.match, card.abilities)), None)
    return Kind(junior[1]) if junior and kind is Kind.SOLO else kind


def _allegiance(card: fan.Card, kind: Kind | None) -> tuple[str, list[str]]:
    """The newer files repeat what several armies share, each time as if it were one army's own."""
    if kind is Kind.DEFENSE:
        return "", []
    if any(map(_MERCENARY.match, [*card.keywords, *card.abilities])):
        return _MERCENARIES, []
    is_shared = any(word.endswith("Cadre") for word in card.keywords)
    armies = [group_title(army) for army in card.armies if army != _NO_ARMY and not is_shared]
    return group_title(card.faction), armies


def _profiles(card: fan.Card, kind: Kind | None, notes: list[str]) -> Iterator[Profile]:
    classes = (word.partition(" ")[0] for word in card.keywords if kind and kind.is_cohort)
    base = card.base_size or next((_BASES[each] for each in classes if each in _BASES), None)
    types = [word for word in card.keywords if word in _TYPE_KEYWORDS]
    for name, model in _models(card, kind, notes):
        profile = profile_of(model, name, notes, is_beast=kind is Kind.WARBEAST)
        # The older files give a trooper's base, and leave out its boxes only if it has one.
        lacks_boxes = kind is Kind.UNIT and not (profile.boxes or profile.base or base)
        yield changed(
            profile,
            count=card.size if name == card.name else None,
            base=profile.base or base,
            lacks_boxes=lacks_boxes,
            rules=tuple(dict.fromkeys([*types, *profile.rules]))[:MAX_RULES],
            feat=title(card.feat[0]) if card.feat else None,
        )


def _models(card: fan.Card, kind: Kind | None, notes: list[str]) -> list[tuple[str, fan.Model]]:
    """Each with its name. Grunts come first, under the name of their card."""
    models = [_completed(each, card) for each in card.models]
    if card.is_dragoon:
        notes.append("it has its mounted profile, so use /adjust when it is dismounted")
        return [(card.name, next((each for each in models if each.key == fan.MOUNTED), card))]
    if not models:
        return [(card.name, card)]
    if kind and not kind.is_troopers:
        if len(models) > 1:
            notes.append("it has only the first of its profiles, so use /adjust for another")
        return [(card.name, models[0])]
    named = [(name, each) for each in models for name in _names(each)]
    grunts = [(card.name, each) for name, each in named if name == _GRUNT]
    return [*grunts, *((name, each) for name, each in named if name != _GRUNT)]


def _names(model: fan.Model) -> list[str]:
    return _CHARACTERS.findall(model.name) or [model.name or title(model.key)]


def _completed(model: fan.Model, card: fan.Card) -> fan.Model:
    """An older card has what its models share. A newer one repeats its first model, stats too."""
    shared = ["spells"] if card.statistics else ["spells", "weapons", "advantages", "abilities"]
    lists = {name: [*getattr(card, name), *getattr(model, name)] for name in shared}
    return model.model_copy(update={**lists, "statistics": model.statistics or card.statistics})


def _option(option: fan.Option, bearer: Profile, notes: list[str]) -> Option:
    models = [
        changed(profile_of(each, each.name or option.name, notes), lacks_boxes=bearer.lacks_boxes)
        for each in option.models
    ]
    spells = list(map(title, [*option.animus, *option.spells]))
    return Option(
        slot=option.slot,
        name=option.name,
        points=option.cost,
        weapons=weapons_of(option, notes),
        rules=rules_of(option, notes),
        spells=at_most(MAX_RULES, spells, "spells", notes),
        changes=dict(_changes(option, bearer, notes)),
        models=at_most(MAX_PROFILES, models, "models", notes),
    )


def _changes(
    option: fan.Option, bearer: Profile, notes: list[str]
) -> Iterator[tuple[StatName, int]]:
    """Most adjustments are a bonus, such as ARM 1, but some are the new stat, such as ARM 17."""
    for key, number in option.stat_adjustments.items():
        if stat := STATS.get(key):
            printed = bearer.stats.get(stat, 0)
            yield stat, number - printed if number >= printed else number
        else:
            notes.append(f"the change to {quoted(key)} was left out of {quoted(option.name)}")
