"""What a server's library holds, whatever the game: cards that give stats to lists without them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Protocol, Self, TypeVar

from pydantic import BaseModel, SerializerFunctionWrapHandler, ValidationError, model_serializer

from bot.rosters.model import Listed, Name, Roster
from bot.wording import folded

RosterT = TypeVar("RosterT", bound=Roster)


class LibraryCard(Listed, ABC):
    version: Literal[1] = 1
    name: Name
    faction: str = ""

    @classmethod
    def read(cls, stored: str | None) -> Self | None:
        """A damaged card counts as missing, so that it spoils no other and can be added again."""
        try:
            return cls.model_validate_json(stored) if stored else None
        except ValidationError:
            return None

    @model_serializer(mode="wrap")
    def _with_version(self, fields_of: SerializerFunctionWrapHandler) -> dict[str, object]:
        """A card is stored without its defaults, which would leave its version out."""
        return {"version": self.version, **fields_of(self)}

    def as_record(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @property
    def key(self) -> str:
        """A card replaces the one with the same key."""
        return folded(self.name)

    @property
    def title(self) -> str:
        """What commands call it. Cards with different keys have different titles."""
        return self.name

    def beside(self, older: Self) -> Self:
        """The card under a key of its own, if the older one with its key is a different card."""
        return self

    @property
    @abstractmethod
    def is_typed(self) -> bool:
        """Whether a person wrote or corrected it, so that no file of data may replace it."""

    def correcting(self, data: Self) -> Self:
        """What is stored for this typed card and a data file's card with the same key."""
        return self

    def shared_with(self, older: Self) -> Self | None:
        """The card as one of the older one's armies too, or None if that adds nothing."""
        return None

    def filled_from(self, older: Self) -> Self:
        """A card that a player has supplied, with its gaps filled from what they gave before."""
        return self

    @abstractmethod
    def lines(self) -> list[str]:
        """The card, for people to read."""


@dataclass(frozen=True)
class CardFile:
    """What was found in an upload, or in typed text."""

    game: str
    cards: tuple[LibraryCard, ...]
    warnings: tuple[str, ...] = ()
    edition: str = ""
    """An id that the files of one edition share, if their format has one."""


@dataclass(frozen=True)
class KnownCards:
    """What a list is matched against. Cards are JSON by key, as few of them need parsing."""

    library: Mapping[str, str] = field(default_factory=dict)
    learned: Mapping[str, str] = field(default_factory=dict)
    """What the list's player has supplied in earlier games. It only fills gaps."""
    hosted: Mapping[str, str] = field(default_factory=dict)
    """The host's cards, for all its servers."""
    texts: Mapping[str, str] = field(default_factory=dict)
    """Rules' texts by name, for a game whose librarian reads them."""

    @cached_property
    def cards(self) -> Mapping[str, str]:
        """The server's and the host's. A server's card of no faction hides all of its name."""
        if not self.hosted:
            return self.library
        own = {key: card for key, record in self.library.items() if (card := _heading_of(record))}
        names = {folded(card.name) for card in own.values() if not card.faction}
        hosts = {
            key: record
            for key, record in self.hosted.items()
            if not (names and (card := _heading_of(record)) and folded(card.name) in names)
        }
        return hosts | {key: self.library[key] for key in own}


class _Heading(BaseModel):
    """A stored card without its body, which is most of the cost of reading it."""

    name: str
    faction: str = ""


def _heading_of(record: str) -> _Heading | None:
    try:
        return _Heading.model_validate_json(record)
    except ValidationError:
        return None


class Librarian(Protocol[RosterT]):
    """One game's part of the library. Its methods run in the worker processes."""

    @property
    def card_type(self) -> type[LibraryCard]: ...

    @property
    def how_to_send(self) -> str: ...

    @property
    def reads_texts(self) -> bool:
        """Whether it needs the texts of rules to complete a list."""

    def read(self, text: str) -> CardFile | None:
        """None if the text is in none of this game's formats."""

    def complete(self, roster: RosterT, known_cards: KnownCards) -> RosterT:
        """The list with its cards filled in. It may have been completed before."""
