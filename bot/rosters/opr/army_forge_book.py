"""Army Forge's army books, of which only the spells and the rules' texts are read."""

from pydantic import Field, JsonValue, ValidationError

from bot.rosters.faults import cause_of
from bot.rosters.json_files import Exported, Many
from bot.rosters.model import RosterError, check_limit
from bot.rosters.opr.exported import RuleText, texts_of, tidy_text, version_in
from bot.rosters.opr.model import MAX_BOOKS, Book, ListedSpell, OprRoster
from bot.wording import quoted

BOOK_KEY = "upgradePackages"
"""Every book has it, and no list."""


class _Spell(Exported):
    name: str
    threshold: int
    effect: str


class _Book(Exported):
    uid: str
    name: str
    game_system_key: str = "gf"
    version_string: str = ""
    spells: Many[_Spell] = Field(default_factory=list)
    special_rules: Many[RuleText] = Field(default_factory=list)


def read_book(data: JsonValue) -> Book | None:
    if not isinstance(data, dict) or BOOK_KEY not in data:
        return None
    try:
        book = _Book.model_validate(data)
        return Book(
            id=book.uid,
            name=book.name,
            system=book.game_system_key.lower(),
            version=version_in(book.version_string),
            spells=tuple(map(_spell, book.spells)),
            rule_texts=texts_of(book.special_rules),
        )
    except ValidationError as error:
        raise RosterError(
            f"This army book can't be read ({cause_of(error)}). Download it again."
        ) from None


def _spell(spell: _Spell) -> ListedSpell:
    return ListedSpell(name=spell.name, cost=spell.threshold, text=tidy_text(spell.effect))


def with_book(roster: OprRoster, book: Book) -> OprRoster:
    """The book takes the place of any earlier copy of itself."""
    if roster.book_ids and book.id not in roster.book_ids:
        raise RosterError(
            f"No unit of this list comes from {quoted(book.name)}. Send the list's own army book."
        )
    books = {each.id: each for each in (*roster.books, book)}
    check_limit("This list", len(books), "army books", MAX_BOOKS)
    # A JSON export gives only the list's own name, but a pack's spells go by the faction's.
    faction = book.name if roster.book_ids[:1] == [book.id] else roster.faction
    return roster.model_copy(update={"books": tuple(books.values()), "faction": faction})
