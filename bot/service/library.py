"""/library: a server's cards, for lists that come without stats. Only moderators change them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rapidfuzz import process

from bot.engine.names import Named, pick
from bot.engine.reports import Section, Sheet
from bot.errors import RefereeError
from bot.games import GAMES
from bot.rosters.card_reader import LIBRARIANS, read_cards
from bot.rosters.cards import LibraryCard
from bot.service.desk import Visit
from bot.service.library_orders import AddCards, ListCards, RemoveCards, ShowCard, UploadCards
from bot.service.options import Upload
from bot.service.presses import ANY_GAME, TypeCards
from bot.service.replies import Button, Notice, Stress
from bot.service.stock import library_of
from bot.wording import counted, first_few, folded

MAX_CARDS = 3000
MAX_MEGABYTES = 8
"""Both are for each game on each server."""

_MOST_NOTES = 8
_MOST_NAMES = 20
_MOST_OFFERED = 25
_NO_FACTION = "No faction"
_EMPTY = "This server's library is empty. A moderator fills it with /library upload or add."


@dataclass(frozen=True)
class _Delivery:
    game: str
    records: dict[str, str]
    titles: list[str]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class _Shelved:
    game: str
    key: str
    title: str
    faction: str


def _sound_cards(game: str, records: Mapping[str, str]) -> dict[str, LibraryCard]:
    read = LIBRARIANS[game].card_type.read
    return {key: card for key, stored in records.items() if (card := read(stored))}


def _delivery(content: bytes) -> _Delivery:
    found = read_cards(content)
    cards = {card.key: card for card in found.cards}
    copies = Counter(card.key for card in found.cards)
    twice = (
        f"{cards[key].title} is given twice. I kept the last." for key in cards if copies[key] > 1
    )
    records = {key: card.model_dump_json(exclude_defaults=True) for key, card in cards.items()}
    titles = [card.title for card in cards.values()]
    return _Delivery(found.game, records, titles, (*found.warnings, *twice))


def _index(game: str, records: Mapping[str, str]) -> list[_Shelved]:
    cards = _sound_cards(game, records).items()
    return [_Shelved(game, key, card.title, card.faction or _NO_FACTION) for key, card in cards]


def _as_text(game: str, records: Mapping[str, str]) -> str:
    cards = _sound_cards(game, records).values()
    return "\n\n".join("\n".join(card.lines()) for card in cards)


async def upload_cards(visit: Visit, order: UploadCards) -> Notice:
    await visit.require_moderator()
    return await _shelve(visit, order.file.content)


async def add_cards(visit: Visit, order: AddCards) -> Notice:
    await visit.require_moderator()
    if order.cards:
        return await _shelve(visit, order.cards.encode())
    ways = tuple(librarian.how_to_send for librarian in LIBRARIANS.values())
    advice = "To correct a card, copy it from /library show."
    button = Button("Type cards…", TypeCards(game=ANY_GAME), Stress.MAIN)
    return Notice(Sheet("Add cards", (*ways, advice)), (button,), is_private=True)


async def _shelve(visit: Visit, content: bytes) -> Notice:
    new = await visit.desk.workers.run(_delivery, content)
    if not new.records:
        raise RefereeError(f"I found no cards in this. {LIBRARIANS[new.game].how_to_send}")
    drawer, title = library_of(visit, new.game), GAMES[new.game].title
    kept = await visit.desk.records.contents(drawer)
    after = kept | new.records
    if len(after) > MAX_CARDS or sum(map(len, after.values())) > MAX_MEGABYTES * 2**20:
        raise RefereeError(
            f"The library holds {MAX_CARDS:,} cards or {MAX_MEGABYTES} MB for {title}, and these "
            "would pass that. Nothing was added. Make room with /library remove."
        )
    await visit.desk.records.put(drawer, new.records)
    replaced = len(kept.keys() & new.records)
    lines = (
        ", ".join(first_few(new.titles, _MOST_NAMES)),
        *([f"{counted(replaced, 'older card')} gave way."] if replaced else []),
        f"The library has {len(after):,} of the {MAX_CARDS:,} that it can hold for {title}. "
        "Lists are matched as they are brought, so running games don't change.",
    )
    notes = (Section("Notes", first_few(new.warnings, _MOST_NOTES)),) if new.warnings else ()
    heading = f"{visit.person.name} added {counted(len(new.records), f'{title} card')}"
    return Notice(Sheet(heading, lines, notes))


async def list_cards(visit: Visit, order: ListCards) -> Notice:
    shelved = await _everything(visit)
    if order.faction:
        cards = _of_faction(shelved, order.faction)
        sheet = Sheet(cards[0].faction, (", ".join(sorted(card.title for card in cards)),))
        return Notice(sheet, is_private=True)
    sections = []
    for game in LIBRARIANS:
        if factions := Counter(card.faction for card in shelved if card.game == game):
            heading = f"{GAMES[game].title}: {factions.total():,} of {MAX_CARDS:,} cards"
            lines = (f"{name}: {number}" for name, number in sorted(factions.items()))
            sections.append(Section(heading, tuple(lines)))
    advice = "Name a faction to see its cards, or use /library show."
    return Notice(Sheet("This server's library", (advice,), tuple(sections)), is_private=True)


async def show_card(visit: Visit, order: ShowCard) -> Notice:
    found = await _called(visit, order.card)
    records = await visit.desk.records.contents(library_of(visit, found.game), [found.key])
    lines = _sound_cards(found.game, records)[found.key].lines()
    return Notice(Sheet(found.title, tuple(lines)), is_private=True)


async def remove_cards(visit: Visit, order: RemoveCards) -> Notice:
    await visit.require_moderator()
    if bool(order.card) == bool(order.faction):
        raise RefereeError("Name either a “card” or a “faction”.")
    if order.card:
        cards = [await _called(visit, order.card)]
    else:
        cards = _of_faction(await _everything(visit), order.faction)
    game = cards[0].game
    drawer, keys = library_of(visit, game), [card.key for card in cards]
    records = await visit.desk.records.contents(drawer, keys)
    text = await visit.desk.workers.run(_as_text, game, records)
    await visit.desk.records.put(drawer, dict.fromkeys(keys))
    lines = (
        ", ".join(first_few([card.title for card in cards], _MOST_NAMES)),
        "Running games don't change. The text is attached, in case you want it back.",
    )
    sheet = Sheet(f"{visit.person.name} removed {counted(len(cards), 'card')}", lines)
    return Notice(sheet, files=(Upload(name="removed-cards.txt", content=text.encode()),))


async def card_names(visit: Visit, text: str) -> list[Named]:
    """For autocomplete."""
    return [Named(card.title, card.faction) for card in await _nearest(visit, text)]


async def _nearest(visit: Visit, text: str) -> list[_Shelved]:
    """Keys are searched first, so that only a few cards are loaded."""
    found = []
    for game in LIBRARIANS:
        drawer = library_of(visit, game)
        keys = await visit.desk.records.names(drawer)
        if text:
            keys = [key for key, _, _ in process.extract(folded(text), keys, limit=_MOST_OFFERED)]
        found += _index(game, await visit.desk.records.contents(drawer, keys[:_MOST_OFFERED]))
    return found


async def _called(visit: Visit, name: str) -> _Shelved:
    cards = {card.title: card for card in await _nearest(visit, name)}
    if not cards:
        raise RefereeError(_EMPTY)
    return cards[pick(name, list(map(Named, cards))).name]


async def _everything(visit: Visit) -> list[_Shelved]:
    shelved = []
    for game in LIBRARIANS:
        if records := await visit.desk.records.contents(library_of(visit, game)):
            shelved += await visit.desk.workers.run(_index, game, records)
    if not shelved:
        raise RefereeError(_EMPTY)
    return shelved


def _of_faction(shelved: list[_Shelved], name: str) -> list[_Shelved]:
    """Those of one game, should two games share a faction's name."""
    games = {card.faction: card.game for card in shelved}
    faction = pick(name, list(map(Named, games))).name
    return [card for card in shelved if (card.faction, card.game) == (faction, games[faction])]
