"""Read files of cards into one batch, a file to a worker's job, so a bad one costs only itself."""

import logging
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.errors import RefereeError
from bot.rosters.card_files import CardSource
from bot.rosters.card_reader import LIBRARIANS, WAYS_TO_SEND, NoCards, cards_in
from bot.rosters.cards import LibraryCard
from bot.rosters.rule_texts import records_of, texts_in
from bot.service.core.locks import Busy
from bot.service.core.workers import Workers
from bot.service.library.card_store import Limits
from bot.service.library.index import Indexed, sound_cards
from bot.service.library.rule_texts import fits
from bot.wording import counted, first_few, listed, quoted

log = logging.getLogger(__name__)

SECONDS_FOR_ALL_FILES = 120
_MOST_KEPT_NAMED = 5


@dataclass(frozen=True)
class ReadCard:
    entry: Indexed
    record: str
    file: str

    @classmethod
    def of(cls, game: str, card: LibraryCard, file: str) -> "ReadCard":
        return cls(Indexed.of(game, card.key, card), card.as_record(), file)


@dataclass
class Batch:
    """What is to be added to a library at once."""

    cards: dict[str, dict[str, ReadCard]] = field(default_factory=dict)
    """By game, and then by key."""
    texts: dict[str, dict[str, str]] = field(default_factory=dict)
    """The records of rule texts, by game."""
    files_read: int = 0
    """Those with cards."""
    files_without_cards: int = 0
    failures: list[tuple[str, str]] = field(default_factory=list)
    """Each file's name, and the cause."""
    clashes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def records(self, game: str) -> dict[str, str]:
        return {key: card.record for key, card in self.cards.get(game, {}).items()}

    def failures_in_full(self) -> list[str]:
        return [f"{name} is left out: {cause}" for name, cause in self.failures]


@dataclass(frozen=True)
class _ReadFile:
    game: str
    cards: list[ReadCard]
    warnings: tuple[str, ...]
    texts: dict[str, str]
    edition: str = ""


async def read_batch(
    workers: Workers,
    sources: Sequence[CardSource],
    limits: Limits,
    older: Mapping[str, Mapping[str, str]] | None = None,
    *,
    joins_armies: bool = True,
) -> Batch:
    """Raises if no file has cards or rule texts, or if they can't fit within the limits.

    `older` has stored cards by game. Only a typed card replaces a typed one. With `joins_armies`,
    a card that replaces another stays in that one's armies.
    """
    batch, deadline = Batch(), time.monotonic() + SECONDS_FOR_ALL_FILES
    editions: dict[str, str] = {}
    for source in sources:
        if source is not sources[0] and time.monotonic() >= deadline:
            batch.failures.append((source.name, "Time ran out before its turn. Send it again."))
        elif file := await _attempt(workers, source, batch, is_alone=len(sources) == 1):
            _check_one_edition(editions, source.name, file)
            in_batch = batch.records(file.game)
            earlier = {**(older or {}).get(file.game, {}), **in_batch}
            file = await _beside_earlier(workers, file, earlier)
            await _add(workers, batch, source.name, file, earlier if joins_armies else in_batch)
            # Checked after each file, so that a small zip can't fill the memory with cards.
            limits.check(file.game, batch.records(file.game))
    if not (batch.cards or batch.texts):
        causes = [f"{quoted(name)}: {cause}" for name, cause in batch.failures[:3]]
        lead = f"I found no cards in these {len(sources)} files."
        raise RefereeError("\n".join([lead, *(causes or WAYS_TO_SEND)]))
    return batch


def _check_one_edition(editions: dict[str, str], name: str, file: _ReadFile) -> None:
    """`editions` has the name of a file of each edition so far, and gains this one's."""
    if file.edition:
        editions.setdefault(file.edition, name)
    if len(editions) > 1:
        raise RefereeError(
            f"{listed(map(quoted, editions.values()))} are for different editions, whose units "
            "would mix. Nothing changed. Send the files of one edition."
        )


async def _attempt(
    workers: Workers, source: CardSource, batch: Batch, *, is_alone: bool
) -> _ReadFile | None:
    """A file's failure is noted in the batch, unless there is no other file to go on with."""
    try:
        return await workers.run(_read_file, source)
    except Exception as error:
        if is_alone or isinstance(error, Busy):
            raise
        if isinstance(error, NoCards) and not source.is_meant_as_cards:
            batch.files_without_cards += 1
        elif isinstance(error, RefereeError):
            batch.failures.append((source.name, str(error)))
        else:
            log.exception("Reading a file of cards failed")
            batch.failures.append((source.name, "Something went wrong on my side."))
        return None


def _read_file(source: CardSource) -> _ReadFile:
    text = source.text()
    try:
        found = cards_in(text)
    except NoCards:
        if (described := texts_in(text)) and described.texts:
            return _ReadFile(described.game, [], (), records_of(described))
        raise
    if not found.cards:
        raise NoCards(f"I found no cards in this. {LIBRARIANS[found.game].how_to_send}")
    cards = [ReadCard.of(found.game, card, source.name) for card in found.cards]
    texts = records_of(described) if (described := texts_in(text)) else {}
    return _ReadFile(found.game, cards, found.warnings, texts, found.edition)


async def _beside_earlier(
    workers: Workers, file: _ReadFile, earlier: Mapping[str, str]
) -> _ReadFile:
    """The file, with no card that would replace another faction's, or a typed correction."""
    keys = {card.entry.key for card in file.cards}
    # A namesake's key starts with the key of its name.
    starts = tuple(keys)
    taken = {key: record for key, record in earlier.items() if key.startswith(starts)}
    if taken or len(keys) < len(file.cards):
        return await workers.run(_beside, file, taken)
    return file


def _beside(file: _ReadFile, taken: Mapping[str, str]) -> _ReadFile:
    holders, cards, kept = sound_cards(file.game, taken), [], []
    for new in file.cards:
        card = LIBRARIANS[file.game].card_type.model_validate_json(new.record)
        card = card.beside(holders.get(card.key, card))
        older = holders.get(card.key, card)
        if card.is_typed:
            card = card.correcting(older)
        elif older.is_typed:
            card = older.correcting(card)
            kept.append(card.title)
        holders[card.key] = card
        cards.append(ReadCard.of(file.game, card, new.file))
    names = ", ".join(first_few(kept, _MOST_KEPT_NAMED))
    note = f"What was typed for {names} stands. To drop it, remove the card and send this again."
    return replace(file, cards=cards, warnings=(*([note] if kept else []), *file.warnings))


async def _add(
    workers: Workers, batch: Batch, name: str, file: _ReadFile, earlier: Mapping[str, str]
) -> None:
    _add_texts(batch, name, file)
    if not file.cards:
        return
    cards = batch.cards.setdefault(file.game, {})
    added = {card.entry.key: card for card in file.cards}
    replaced = {key: earlier[key] for key in added if key in earlier}
    shared = await workers.run(_shared, file.game, added, replaced) if replaced else {}
    lost = (key for key in added if key in cards and key not in shared)
    differing = Counter(cards[key].file for key in lost if cards[key].record != added[key].record)
    batch.clashes += [
        f"{quoted(name)} replaces {counted(number, 'card')} of {quoted(other)}."
        for other, number in differing.items()
    ]
    cards |= added | shared
    copies = Counter(card.entry.key for card in file.cards)
    twice = (card.entry.title for key, card in added.items() if copies[key] > 1)
    batch.warnings += [*file.warnings, *(f"{t} is given twice. I kept the last." for t in twice)]
    batch.files_read += 1


def _add_texts(batch: Batch, name: str, file: _ReadFile) -> None:
    texts = batch.texts.get(file.game, {}) | file.texts
    if not fits(texts):
        batch.warnings.append(f"{quoted(name)} has more rule texts than the library holds.")
    elif texts:
        batch.texts[file.game] = texts


def _shared(
    game: str, added: Mapping[str, ReadCard], replaced: Mapping[str, str]
) -> dict[str, ReadCard]:
    """The new cards that other armies have too, as cards of all those armies."""
    read, shared = LIBRARIANS[game].card_type.read, {}
    for key, record in replaced.items():
        newer, older = read(added[key].record), read(record)
        if newer and older and (card := newer.shared_with(older)):
            shared[key] = ReadCard.of(game, card, added[key].file)
    return shared
