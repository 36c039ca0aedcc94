"""The plain format, which people type: a card on each line, with its weapons and spells below."""

import re
from typing import TypeVar

from bot.rosters.faults import SECOND_LIST, checking, not_understood, on_line
from bot.rosters.model import MAX_NAME, UNNAMED, Listed, RosterError
from bot.rosters.pasted_text import HEADING, TALK, tidy_lines, total_in
from bot.rosters.warmachine.cards import Kind, ModelCard, card_key
from bot.rosters.warmachine.model import Entry, WarmachineRoster
from bot.rosters.warmachine.typed_lines import TypedLine
from bot.wording import quoted, shortened

ListedT = TypeVar("ListedT", bound=Listed)

_TELLTALE = re.compile(
    r"\A\W*warmachine ?:|\bDEF[ :]*[0-9]+\W+ARM[ :]*[0-9]"
    rf"|\| ?({'|'.join(Kind)}) ?($|[|;])"
    r"|, ?war(caster|jack|beast) ?($|,)",
    re.IGNORECASE,
)
_TITLE = re.compile(r"warmachine ?:", re.IGNORECASE)
_FACTION = re.compile(r"(faction|army) ?:", re.IGNORECASE)
_DETAILS = ("melee", "ranged", "grid", "spiral", "head", "spells", "animus", "feat", "rules")
_SPIRAL = re.compile(r"mind ([0-9]{1,2})\W+body ([0-9]{1,2})\W+spirit ([0-9]{1,2})", re.IGNORECASE)


def is_typed_list(text: str) -> bool:
    return any(_TELLTALE.search(line) for _, line in tidy_lines(text))


def read_typed_list(text: str) -> WarmachineRoster:
    with checking("This list"):
        return TypedText(text).roster()


def changed(listed: ListedT, **changes: object) -> ListedT:
    """Unlike `model_copy`, this checks the limits."""
    return type(listed).model_validate({**dict(listed), **changes})


class TypedText:
    """The cards in a text, for a list or for the library. A semicolon stands for a new line."""

    def __init__(self, text: str) -> None:
        self.cards: list[ModelCard] = []
        self.warnings: list[str] = []
        self._name, self._faction = UNNAMED, ""
        self._armies: list[str] = []
        self._limit: int | None = None
        self._total: int | None = None
        self._command_cards: list[str] = []
        self._controllers: dict[int, int] = {}
        lines = list(tidy_lines(text))
        start = next((number for number, line in lines if _TITLE.match(line)), 0)
        for number, line in lines:
            if _is_message(line, is_above_title=number < start):
                self.warnings.append(not_understood(number, line))
                continue
            for part in filter(None, map(str.strip, line.split(";"))):
                with on_line(number):
                    if not self._read(part):
                        self.warnings.append(not_understood(number, part))

    def roster(self) -> WarmachineRoster:
        entries = (
            entry_for(card, self._controllers.get(index)) for index, card in enumerate(self.cards)
        )
        return WarmachineRoster(
            name=self._name,
            points=self._total,
            points_limit=self._limit,
            faction=self.cards[0].faction if self.cards else "",
            army=next(iter(self.cards[0].armies), "") if self.cards else "",
            entries=tuple(entries),
            command_cards=tuple(self._command_cards),
            warnings=tuple(self.warnings),
        )

    def _read(self, text: str) -> bool:
        if (total := total_in(text)) is not None:
            self._total = total
            return True
        heading = HEADING.fullmatch(text)
        if heading and self._read_heading(heading["key"].lower(), heading["value"]):
            return True
        line = TypedLine.parse(text)
        is_card = bool(line.kind or line.values or (line.count and "|" in text))
        if is_card:
            card = ModelCard(
                name=line.name,
                kind=line.kind,
                points=line.number("pts"),
                allowance=line.allowance,
                faction=self._faction,
                armies=tuple(self._armies),
                profiles=(line.profile(),),
            )
            self.cards.append(card)
        return is_card

    def _read_heading(self, key: str, value: str) -> bool:
        if key == "warmachine":
            if self.cards:
                raise RosterError(SECOND_LIST)
            title = TypedLine.parse(value)
            name = f"{title.count} {title.name}" if title.count else title.name
            self._name, self._limit = name or self._name, title.number("pts")
        elif key == "faction":
            self._faction, self._armies = shortened(value, MAX_NAME), []
        elif key == "army":
            self._armies = _names(value)
        elif key == "command cards":
            self._command_cards += _names(value)
        elif key not in (*_DETAILS, "model", "option", "controller"):
            return False
        elif not self.cards:
            raise RosterError(f"“{key.capitalize()}:” goes below the card that it belongs to.")
        elif key == "controller":
            self._controllers[len(self.cards) - 1] = self._index_of(value)
        else:
            self.cards[-1] = _extended(self.cards[-1], key, value)
        return True

    def _index_of(self, name: str) -> int:
        for index in reversed(range(len(self.cards) - 1)):
            if self.cards[index].key == card_key(name):
                return index
        raise RosterError(f"No card above is called {quoted(name)}. List the controller first.")


def _is_message(line: str, is_above_title: bool) -> bool:
    if _TELLTALE.search(line):
        return False
    if is_above_title:
        return not _FACTION.match(line)
    return bool(TALK.search(line)) and "|" not in line and not HEADING.fullmatch(line)


def entry_for(card: ModelCard, under: int | None = None) -> Entry:
    """In a list, a card takes every option that is typed under it."""
    return Entry(name=card.name, typed=card, choices=card.options, under=under)


def _extended(card: ModelCard, key: str, value: str) -> ModelCard:
    if key == "model":
        described = (each for each in card.profiles if each.stats or each.name != card.name)
        return changed(card, profiles=(*described, TypedLine.parse(value).profile()))
    if key == "option":
        return changed(card, options=(*card.options, TypedLine.parse(value).option()))
    *others, profile = card.profiles
    if key in ("melee", "ranged"):
        weapon = TypedLine.parse(value).weapon(is_ranged=key == "ranged")
        if card.options:
            option = changed(card.options[-1], weapons=(*card.options[-1].weapons, weapon))
            return changed(card, options=(*card.options[:-1], option))
        profile = changed(profile, weapons=(*profile.weapons, weapon))
    elif key in ("grid", "spiral"):
        profile = changed(profile, grids=(*profile.grids, _grid(value)))
    elif key in ("animus", "feat"):
        profile = changed(profile, **{key: value})
    else:
        field = "head_rules" if key == "head" else key
        profile = changed(profile, **{field: (*getattr(profile, field), *_names(value))})
    return changed(card, profiles=(*others, profile))


def _grid(text: str) -> list[str]:
    if spiral := _SPIRAL.fullmatch(text):
        aspects = zip("MBS", map(int, spiral.groups()), strict=True)
        return [mark * size for mark, n in aspects for size in ((n + 1) // 2, n // 2)]
    columns = text.upper().replace("…", "...").replace(",", " ").split()
    if len(columns) != 6:
        raise RosterError(
            "Give six columns from top to bottom, with a dot for a plain box, like this: "
            "..L ..LM ...M ...C ..RC ..R. A spiral can be: Mind 8, Body 10, Spirit 8"
        )
    return columns


def _names(text: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,|]", text) if name.strip()]
