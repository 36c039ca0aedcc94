"""A BattleScribe catalogue or game system: what an army book offers, with its links followed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from bot.rosters import battlescribe
from bot.rosters.battlescribe import Profile, number_of, points_of, profile_of, text_of
from bot.rosters.model import Listed, RosterError

MAX_OFFERS = 40_000
_MAX_DEPTH = 12
_HOLDERS = ("selectionEntries", "selectionEntryGroups", "entryLinks")
_OLD_ID_ENDING = "###DATA###"
GROUP = "group"


class Offer(Listed):
    """A unit, something that it may take, or a group of such things."""

    name: str
    kind: str = "upgrade"
    least: int = 0
    most: int | None = None
    is_default: bool = False
    points: float = 0
    categories: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    profiles: tuple[Profile, ...] = ()
    children: tuple["Offer", ...] = ()

    def walk(self) -> Iterator["Offer"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Catalogue:
    name: str
    is_game_system: bool
    offers: tuple[Offer, ...]


def read_catalogue(xml: str) -> Catalogue:
    root = battlescribe.parse_xml(xml)
    if root.tag not in ("catalogue", "gameSystem"):
        raise RosterError("This is not a catalogue. Send a .cat or .catz, or use /army import.")
    offers = _Reader(root).offers_in(root, ())
    return Catalogue(text_of(root, "name"), root.tag == "gameSystem", offers)


class _Reader:
    def __init__(self, root: Element) -> None:
        self._by_id = {each.get("id"): each for each in root.iter() if each.get("id")}
        self._work = 0

    def _spend(self, work: int) -> None:
        """Links can make a small file stand for a vast tree."""
        self._work += work
        if self._work > MAX_OFFERS * 10:
            raise RosterError(
                f"A catalogue may offer about {MAX_OFFERS:,} options, counted through its links. "
                "Send one army book at a time."
            )

    def _target(self, link: Element) -> Element:
        """A link into another file stands for itself, by its name."""
        return self._by_id.get(link.get("targetId"), link)

    def offers_in(self, holder: Element, above: tuple[Element, ...]) -> tuple[Offer, ...]:
        default, offers = holder.get("defaultSelectionEntryId"), []
        for element in (each for name in _HOLDERS for each in holder.findall(f"{name}/*")):
            self._spend(1)
            target = self._target(element)
            if target not in above and len(above) < _MAX_DEPTH and text_of(target, "name"):
                is_default = bool(default) and default in (element.get("id"), target.get("id"))
                offers.append(self._offer(element, (*above, target), is_default))
        return tuple(offers)

    def _offer(self, element: Element, path: tuple[Element, ...], is_default: bool) -> Offer:
        target = path[-1]
        sources = list(dict.fromkeys([element, target]))
        profiles, rules = self._information(sources)
        links = self._find(sources, "categoryLinks/*")
        self._spend(5 + len(self._find(sources, "costs/*")))
        return Offer(
            name=text_of(target, "name"),
            kind=GROUP if target.tag == "selectionEntryGroup" else text_of(target, "type"),
            least=self._limit(sources, "min") or 0,
            most=self._limit(sources, "max"),
            is_default=is_default,
            points=next(filter(None, (points_of(each, "costs") for each in sources)), 0),
            categories=tuple(filter(None, map(self._category, links))),
            rules=tuple(rules),
            profiles=tuple(profiles),
            children=tuple(offer for each in sources for offer in self.offers_in(each, path)),
        )

    def _find(self, sources: list[Element], path: str) -> list[Element]:
        found = [each for source in sources for each in source.findall(path)]
        self._spend(len(found) + sum(map(len, sources)) // len(_HOLDERS))
        return found

    def _information(self, sources: list[Element]) -> tuple[list[Profile], list[str]]:
        profiles, rules = [], []
        for holder in ("profiles", "rules", "infoLinks"):
            for each in map(self._target, self._find(sources, f"{holder}/*")):
                if each.tag == "profile":
                    self._find([each], "characteristics/*")
                    profiles.append(profile_of(each))
                elif name := text_of(each, "name"):
                    rules.append(name)
        return profiles, rules

    def _limit(self, sources: list[Element], kind: str) -> int | None:
        for each in self._find(sources, "constraints/*"):
            if (each.get("type"), each.get("field")) == (kind, "selections"):
                value = number_of(each, "value")
                return int(value) if value is not None and value >= 0 else None
        return None

    def _category(self, link: Element) -> str:
        """Older data keeps the names in the game system, but spells them in the ids too."""
        name = text_of(self._target(link), "name")
        with suppress(ValueError):
            spelled = bytes.fromhex(text_of(link, "targetId")).decode()
            if spelled.endswith(_OLD_ID_ENDING):
                return spelled.removesuffix(_OLD_ID_ENDING)
        return name
