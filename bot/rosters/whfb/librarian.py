"""Warhammer's part of a server's library."""

from bot.rosters import battlescribe
from bot.rosters.cards import CardFile, KnownCards
from bot.rosters.catalogue import Catalogue, read_catalogue
from bot.rosters.faults import checking
from bot.rosters.model import RosterError
from bot.rosters.whfb.books.cards import BookUnit, units_in
from bot.rosters.whfb.matching import matched
from bot.rosters.whfb.model import EXAMPLE, WhfbRoster
from bot.rosters.whfb.searching import Library
from bot.rosters.whfb.text.reader import is_text_list, read_text_list
from bot.wording import quoted


class WhfbLibrarian:
    card_type = BookUnit
    reads_texts = False
    how_to_send = (
        "For Warhammer, send a BattleScribe catalogue (.cat or .catz), or type units like this: "
        f"{EXAMPLE}"
    )

    def read(self, text: str) -> CardFile | None:
        if xml := battlescribe.xml_in(text):
            return _catalogue_cards(read_catalogue(xml))
        if text.lstrip().startswith("{") or not is_text_list(text):
            return None
        roster = read_text_list(text)
        whole = (each for each in roster.entries if not each.gap)
        cards = tuple(BookUnit.of_typed(each, roster.faction) for each in whole)
        lacking = (
            f"{quoted(each.name)} has no profile, so it is left out." for each in roster.gaps
        )
        return CardFile("whfb", cards, (*roster.warnings, *lacking))

    def complete(self, roster: WhfbRoster, known_cards: KnownCards) -> WhfbRoster:
        if not (roster.gaps or roster.source):
            return roster
        library = Library.of(known_cards)
        if roster.source:
            own = {"name": roster.name, "corrections": roster.corrections}
            roster = read_text_list(roster.source, library).model_copy(update=own)
        with checking("This list"):
            return matched(roster, library)


def _catalogue_cards(catalogue: Catalogue) -> CardFile:
    if units := units_in(catalogue):
        return CardFile("whfb", tuple(units), edition=catalogue.game_system_id)
    if catalogue.is_game_system:
        raise RosterError(
            f"{quoted(catalogue.name)} is a game system with no units, and I don't need it. "
            "Send each army book's .cat or .catz."
        )
    raise RosterError(
        f"{quoted(catalogue.name)} has no units with Warhammer profiles. Send a catalogue for "
        "Warhammer Fantasy, saved by BattleScribe 2 or New Recruit."
    )
