"""Warmachine's part of a server's library."""

from bot.rosters.cards import CardFile, KnownCards
from bot.rosters.faults import checking
from bot.rosters.warmachine.cards import ModelCard
from bot.rosters.warmachine.fan_json import is_fan_json, read_fan_json
from bot.rosters.warmachine.matching import likely_faction, matched
from bot.rosters.warmachine.model import EXAMPLE, WarmachineRoster
from bot.rosters.warmachine.text_numbers import numbers_of_rules
from bot.rosters.warmachine.typed import TypedText, is_typed_list


class WarmachineLibrarian:
    card_type = ModelCard
    reads_texts = True
    how_to_send = (
        "For Warmachine, send a JSON file of profiles, or type cards like this: "
        f"{EXAMPLE}; Ranged: Rifle | RNG 12 POW 10"
    )

    def read(self, text: str) -> CardFile | None:
        if is_fan_json(text):
            return read_fan_json(text)
        if text.lstrip().startswith(("<", "{")) or not is_typed_list(text):
            return None
        typed = TypedText(text)
        cards = tuple(card.model_copy(update={"was_typed": True}) for card in typed.cards)
        return CardFile("warmachine", cards, tuple(typed.warnings))

    def complete(self, roster: WarmachineRoster, known_cards: KnownCards) -> WarmachineRoster:
        with checking("This list"):
            faction = roster.faction or likely_faction(roster.entries, known_cards)
            entries = tuple(matched(entry, known_cards, faction) for entry in roster.entries)
        roster = roster.model_copy(update={"entries": entries})
        numbers = numbers_of_rules(roster.rule_names, known_cards.texts)
        return roster.model_copy(update={"text_numbers": numbers})
