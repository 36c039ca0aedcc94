"""How much of a table of cards' abilities, spells or feats a pack applies."""

from functools import partial

from bot.engine.reports.coverage import Row, Support, has_columns, of_mentions, rows_of
from bot.engine.reports.reports import Sheet
from bot.engine.rules.effects import RuleRef
from bot.errors import RefereeError
from bot.games.warmachine.rules.rulebook import Rulebook
from bot.packs.model import Kind, Pin
from bot.wording import folded


def coverage(table: str, pin: Pin) -> Sheet:
    if not has_columns(table, "name", "mentions"):
        raise RefereeError("This needs tab-separated columns: name and mentions.")
    return of_mentions(rows_of(table), partial(_support_for, Rulebook(pin)))


def _support_for(rules: Rulebook, row: Row) -> Support:
    """A name without its parameter, as `Bond`, counts if the pack plays any of that family."""
    name = RuleRef.parse(row["name"]).name
    found = rules.rule(name) or rules.spell(name) or rules.feat(name) or rules.card(name)
    if found:
        clauses = [each for each in rules.clauses if each.heading == found.source.title]
    else:
        clauses = [each for each in rules.clauses if _family_of(each.heading) == folded(name)]
    if not clauses:
        return Support.NONE
    is_applied = any(each.true_kind is not Kind.REMINDER for each in clauses)
    return Support.APPLIED if is_applied else Support.REMINDER


def _family_of(title: str) -> str:
    return folded(title.partition(" [")[0])
