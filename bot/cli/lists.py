"""`referee roster`: read an army list."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from bot.cli.common import AS_JSON, CARDS_PATH, FILE, card_sources, echo_json, host_packs
from bot.engine.reports.reports import Sheet
from bot.games import GAMES
from bot.rosters.cards import KnownCards
from bot.rosters.opr.army_forge_saved import OnlyIds
from bot.rosters.reader import read_roster
from bot.rosters.rule_texts import texts_by_name
from bot.service.armies.list_versions import base_rules
from bot.service.armies.muster import read_army
from bot.service.core.workers import InlineWorkers
from bot.service.library.card_store import HOST_LIMITS
from bot.service.library.read_files import read_batch
from bot.terminal.parsing import read_upload
from bot.terminal.printing import printed_sheet


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--library",
    "card_paths",
    type=CARDS_PATH,
    multiple=True,
    help="Match the list against the cards in this file, folder or zip. It can be repeated.",
)
@AS_JSON
def roster(file: Path, card_paths: Sequence[Path], as_json: bool) -> None:
    """Read an army list, and say what was understood."""
    content, library = read_upload(file).content, host_packs()
    card_sets = _known_cards_in(card_paths)
    try:
        first_reading = read_roster(content, known_cards=card_sets.get("whfb"))
    except OnlyIds as refusal:
        _report_saved_list(refusal, as_json)
        return
    game = first_reading.game
    if card_sets and game not in card_sets:
        click.echo(f"None of these cards is for {GAMES[game].title}.", err=True)
    army = read_army(content, game, base_rules(library, first_reading), card_sets.get(game))
    if not as_json:
        click.echo(printed_sheet(army.report()))
        return
    echo_json(
        {
            "game": game,
            "name": army.roster.name,
            "points": army.roster.points,
            "entries": army.roster.entry_count,
            "models": army.roster.models,
            "units": [asdict(unit) for unit in army.muster.units],
            "unknown_rules": army.muster.unknown_rules,
            "lacking": army.muster.lacking,
            "questions": [each.text for each in army.muster.questions],
            "warnings": army.muster.warnings,
        }
    )


def _known_cards_in(paths: Sequence[Path]) -> dict[str, KnownCards]:
    """By game. Files that fail are named on standard error, which leaves the JSON alone."""
    if not paths:
        return {}
    batch = asyncio.run(read_batch(InlineWorkers(), card_sources(paths), HOST_LIMITS))
    for note in (*batch.failures_in_full(), *batch.clashes):
        click.echo(note, err=True)
    return {
        game: KnownCards(batch.records(game), texts=texts_by_name(batch.texts.get(game, {})))
        for game in batch.cards
    }


def _report_saved_list(refusal: OnlyIds, as_json: bool) -> None:
    points, contents = refusal.saved.list_points, refusal.saved.contents
    totals = {"points": points, "entries": len(contents.units), "models": contents.model_count}
    if as_json:
        empty: dict[str, list[str]] = {
            key: [] for key in ("units", "unknown_rules", "questions", "warnings")
        }
        details = {**empty, "lacking": [str(refusal)]}
        echo_json({"game": "opr", "name": contents.name, **totals, **details})
    else:
        size = ", ".join(f"{number} {name}" for name, number in totals.items() if number)
        click.echo(printed_sheet(Sheet(contents.name, (size, str(refusal)))))
