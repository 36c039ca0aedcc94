"""/rule: look a rule up in the rules that this channel plays by, its lists and the library."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field

from bot.engine.names import Named
from bot.engine.play.procedures import UnclearOrder
from bot.engine.reports.reports import Section, Sheet
from bot.errors import RefereeError
from bot.rosters.rule_texts import rule_key, unrated
from bot.service.core.context import RequestContext
from bot.service.core.exact_names import did_you_mean, near_names
from bot.service.core.replies import Notice
from bot.service.library.card_store import host_library, server_library
from bot.service.library.rule_texts import LibraryTexts, RuleText
from bot.service.matches.match import Stored
from bot.service.matches.open_game import OpenGame
from bot.service.packs.orders import ShowRule
from bot.service.packs.rule_pages import Rules, read_rules
from bot.wording import folded, listed, quoted

_MOST_TEXTS_SHOWN = 3
_MOST_BOOKS_NAMED = 3
_ON_THE_LIST = "It is on your list, not in the pack. Rulings remind you of what is left to you."
_IN_THE_LIBRARY = "It is not in the pack, so the players apply it. The library has its text."


class _List(Stored):
    """What /rule reads of any game's stored list."""

    faction: str = ""
    rule_texts: dict[str, str] = Field(default_factory=dict)


async def rules_here(context: RequestContext) -> Rules:
    """The running game's own rules, or else those that a new game would have."""
    if game := await context.game_in_progress():
        return await context.services.pack_registry.study(read_rules, game.rules)
    stack = (await context.packs()).stack(await context.default_pack())
    return await context.services.pack_registry.study(read_rules, stack.overview)


async def rule_names(context: RequestContext) -> list[Named]:
    """All that /rule can show here, each once: the pack's and the lists', then the library's."""
    rules = await rules_here(context)
    on_lists = await _listed_rules(context, await context.game_in_progress())
    unknown = [Named(name) for name in on_lists if not rules.called(name)]
    own = sorted([*rules.names(), *unknown], key=lambda each: each.name)
    shelved = [name for each in _libraries(context, rules.pin.game) for name in await each.names()]
    taken = {folded(each.name) for each in own}
    others = {folded(name): name for name in sorted(shelved) if folded(name) not in taken}
    return [*own, *map(Named, others.values())]


async def _listed_rules(context: RequestContext, game: OpenGame | None) -> dict[str, str]:
    """The rules that the game's lists name, each with any text."""
    lists = await _lists(context, game)
    texts = {name: text for each in lists for name, text in each.rule_texts.items()}
    for name, text in game.listed_rules().items() if game else ():
        texts[name] = text or texts.get(name, "")
    return texts


async def _lists(context: RequestContext, game: OpenGame | None) -> list[_List]:
    hashes = filter(None, (seat.roster for seat in game.match.seats.values())) if game else ()
    return [_List.read((await context.services.documents.get(each)).content) for each in hashes]


def _libraries(context: RequestContext, game: str) -> list[LibraryTexts]:
    """The server's comes last, as its text wins."""
    libraries = (host_library(context.services.records), server_library(context))
    return [LibraryTexts(library, game) for library in libraries]


async def texts_of(context: RequestContext, game: OpenGame, names: Iterable[str]) -> dict[str, str]:
    """What the game's lists say of these rules, or else the library. Some may have no text."""
    on_lists = {rule_key(name): text for name, text in (await _listed_rules(context, game)).items()}
    texts = {}
    for name in names:
        if text := on_lists.get(rule_key(name)):
            texts[name] = text
        elif shelved := await _in_library(context, game.match.game, name):
            texts[name] = (await _library_sections(context, game, shelved))[0].lines[0]
    return texts


async def show_rule(context: RequestContext, order: ShowRule) -> Notice:
    rules, game = await rules_here(context), await context.game_in_progress()
    texts = await _listed_rules(context, game)
    # Army books use one name for different rules, and a pack adds the book's name to such a rule.
    of_books = (f"{order.name} ({each.faction})" for each in await _lists(context, game))
    name = next(filter(rules.defines, of_books), order.name)
    on_list = next((each for each in texts if rule_key(each) == rule_key(name)), None)
    said = [Section("The list says", (texts[on_list],))] if on_list and texts[on_list] else []
    if page := rules.page(name):
        return _notice(page, [] if rules.is_off(name) else said)
    shelved = await _in_library(context, rules.pin.game, name)
    said = said or await _library_sections(context, game, shelved)
    if page := _page_without_remark(rules, name) or rules.page_of_pattern(name):
        return _notice(page, said)
    if on_list:
        return _notice(Sheet(on_list, (_ON_THE_LIST,)), said)
    if shelved:
        return _notice(Sheet(unrated(shelved[0].name), (_IN_THE_LIBRARY,)), said)
    raise await _no_such_rule(context, name)


def _notice(page: Sheet, texts: Iterable[Section]) -> Notice:
    return Notice(replace(page, sections=(*page.sections, *texts)), is_private=True)


def _page_without_remark(rules: Rules, name: str) -> Sheet | None:
    """Words in brackets may only limit a rule, or may make another of it."""
    page = rules.page(name.partition("(")[0])
    if page is None:
        return None
    caveat = f"The pack has no rule {quoted(name)}. This is the one without the brackets."
    return replace(page, lines=(caveat, *page.lines))


async def _in_library(context: RequestContext, game: str, name: str) -> list[RuleText]:
    found = [text for each in _libraries(context, game) for text in await each.called(name)]
    if unrated(name) != name:
        found = [each for each in found if folded(each.name) == folded(name)] or found
    return list({(folded(each.name), folded(each.book)): each for each in found}.values())


async def _library_sections(
    context: RequestContext, game: OpenGame | None, texts: list[RuleText]
) -> list[Section]:
    """Books use one name for different rules, so those of the armies in play hide the others."""
    factions = {folded(each.faction) for each in await _lists(context, game)}
    copies: dict[str, list[RuleText]] = {}
    for each in [each for each in texts if folded(each.book) in factions] or texts:
        copies.setdefault(each.text, []).append(each)
    commonest = sorted(copies.values(), key=len, reverse=True)[:_MOST_TEXTS_SHOWN]
    return [Section(_heading(each), (each[0].text,)) for each in commonest]


def _heading(copies: list[RuleText]) -> str:
    """It has the text's own name, whose rating may differ from the one that was asked for."""
    books = list(dict.fromkeys(each.book for each in copies if each.book))
    source = f"{len(books)} books" if len(books) > _MOST_BOOKS_NAMED else listed(books)
    return f"{copies[0].name}, from {source or 'the library'}"


async def _no_such_rule(context: RequestContext, name: str) -> RefereeError:
    # `/rule panic` on a server that plays plain opr deserves more than "I don't know".
    having = [
        pack.id
        for pack in (await context.packs()).library.packs.values()
        if any(folded(placed.clause.heading) == folded(name) for placed in pack.clauses)
    ]
    lacking = f"The pack has no rule {quoted(name)}."
    if having:
        lacking = f"{quoted(name)} is in {listed(having)}, but is not among the rules played here."
    near = near_names(name, await rule_names(context))
    text = f"{lacking} {did_you_mean(near)}".strip()
    # A button needs a game to be kept with.
    if near and await context.game_in_progress():
        return UnclearOrder(text, {each: ShowRule(name=each) for each in near})
    return RefereeError(text)
