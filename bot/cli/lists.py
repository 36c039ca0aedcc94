"""`referee roster`: read an army list."""

from dataclasses import asdict
from pathlib import Path

import click

from bot.cli.common import AS_JSON, FILE, echo_json, host_packs
from bot.engine.reports import Sheet
from bot.rosters.opr.army_forge_saved import OnlyIds
from bot.rosters.reader import read_roster
from bot.service.mustering import base_rules, read_army
from bot.terminal.parsing import read_upload
from bot.terminal.printing import printed_sheet


@click.command()
@click.argument("file", type=FILE)
@AS_JSON
def roster(file: Path, as_json: bool) -> None:
    """Read an army list, and say what was understood."""
    content, library = read_upload(file).content, host_packs()
    try:
        game = read_roster(content).game
    except OnlyIds as refusal:
        _report_saved_list(refusal, as_json)
        return
    army = read_army(content, game, base_rules(library, game))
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
            "warnings": army.muster.warnings,
        }
    )


def _report_saved_list(refusal: OnlyIds, as_json: bool) -> None:
    points, contents = refusal.saved.list_points, refusal.saved.contents
    totals = {"points": points, "entries": len(contents.units), "models": contents.model_count}
    if as_json:
        details = {"units": [], "unknown_rules": [], "lacking": [str(refusal)], "warnings": []}
        echo_json({"game": "opr", "name": contents.name, **totals, **details})
    else:
        size = ", ".join(f"{number} {name}" for name, number in totals.items() if number)
        click.echo(printed_sheet(Sheet(contents.name, (size, str(refusal)))))
