"""How long orders take. Each timing alternates with its yardstick, so that noise hits both."""

import asyncio
import itertools
import random

from bot.documents import Document
from bot.engine.play.orders import Shoot
from bot.service.core.options import Upload
from bot.service.core.presses import Submit, TypeIn
from bot.service.packs.orders import UploadPack
from bot.storage.games import Change, Opening
from bot.terminal.parsing import parse_order, split_line
from tests.benchmarks.figures import Figure, Timings, ratio
from tests.benchmarks.floor import ROWS
from tests.benchmarks.forces import FORCES
from tests.benchmarks.scripts import SECRET, Step, game_at
from tests.support.random_play import presses_in

MID_GAME = 40
_SAMPLES = 600
_CROWD_ROUNDS = 4
_BITS_AS_SPACE = str.maketrans("01", " \n")
_CONTACTS = [
    ("Pikemen 1", "Pikemen 4", "yes"),
    ("Lancers 1", "Pikemen 4", "their flank"),
    ("Hulks 1", "Pikemen 4", "their rear"),
    ("Pikemen 1", "Lancers 4", "own flank"),
    ("Pikemen 1", "Hulks 4", "own rear"),
]


def typed(line, player="red"):
    spoken = split_line(line)
    return Step(player, parse_order(spoken.command, spoken.rest))


async def orders(hall, forces):
    script, taken, floor = await hall.script(forces), Timings(), Timings()
    while len(taken) < _SAMPLES:
        club = await hall.table(forces)
        for step in script:
            await taken.take(step.play(club))
            await floor.take(hall.floor())
    yield ratio("A whole order, median", taken.median, floor.median, at_most=2.5)
    yield ratio("A whole order, 99th percentile", taken.p99, floor.median, at_most=6)


async def autocomplete(hall, forces):
    """Both options of /shoot, empty and half typed, all through a game."""
    club, taken, floor = await hall.table(forces), Timings(), Timings()
    for step in (await hall.script(forces))[:150]:
        await step.play(club)
        if not (game := await game_at(club)).match.state:
            continue
        own = [each.name for each in game.play().units() if each.side == step.player]
        for field, texts in [
            ("attacker", {"attacker": ""}),
            ("attacker", {"attacker": own[1][:3]}),
            ("target", {"attacker": own[1], "target": ""}),
        ]:
            await taken.take(hall.referee.suggest(club.caller(step.player), Shoot, field, texts))
            await floor.take(hall.floor())
    yield ratio("Autocomplete, median", taken.median, floor.median, at_most=1)


async def copy_game(game, club, rules=None, is_over=False, own_armies=True):
    """Another game in the same position, perhaps under other rules.

    Armies of its own differ in their white space, so that no cache takes them for another game's.
    """
    pin = Document.of(rules) if rules else game.rules
    padding = f"{club.channel:b}".translate(_BITS_AS_SPACE) if own_armies else ""
    match = game.match.model_copy(deep=True)
    match.rules, match.result = pin.hash, "Over" if is_over else None
    documents = [pin]
    for side, army in game.armies.items():
        documents.append(Document.of(army.content + padding))
        match.seats[side].army = documents[-1].hash
    store, snapshot = club.referee.services.games, match.model_dump_json()
    opening = Opening(club.guild, club.channel, game.row.opened_by)
    row = await store.create(opening, SECRET, Change(snapshot, documents=documents))
    await store.save(row, Change(snapshot, is_live=not is_over, has_started=True))
    return club


async def tables_all_through_a_game(hall, forces, number, steps_left, own_armies):
    """Each with the steps that come next there."""
    script, club, tables = await hall.script(forces), await hall.table(forces), []
    stops = len(script) - steps_left
    for index, step in enumerate(script[:stops], start=1):
        await step.play(club)
        game = await game_at(club)
        while len(tables) < number * index // stops:
            copy = await copy_game(game, hall.empty_table(), own_armies=own_armies)
            tables.append((copy, script[index : index + steps_left]))
    return tables


async def many_games_at_once(hall, forces):
    yield await _crowd(hall, forces, "1,000 games at once, with 2 armies", False)
    yield await _crowd(hall, forces, "1,000 games at once, with 2,000 armies", True)


async def _crowd(hall, forces, name, own_armies):
    async def play(club, steps):
        await steps.pop(0).play(club)

    tables = await tables_all_through_a_game(hall, forces, ROWS, 1 + _CROWD_ROUNDS, own_armies)
    # A game is in play once this process has taken an order for it.
    await asyncio.gather(*itertools.starmap(play, tables))
    bare, taken = Timings(), Timings()
    for _ in range(_CROWD_ROUNDS):
        await bare.take(asyncio.gather(*map(hall.floor, range(ROWS))))
        await taken.take(asyncio.gather(*itertools.starmap(play, tables)))
    floor, ours = (ROWS * _CROWD_ROUNDS / sum(each) * 1000 for each in (bare, taken))
    detail = f"{ours:.0f} orders a second against {floor:.0f}, with no error"
    return Figure(name, ours / floor * 100, "%", at_least=50, detail=detail)


async def between_orders(hall, forces):
    script, club = await hall.script(forces), await hall.table_in_play(forces, MID_GAME)
    for step in script[MID_GAME:]:
        if not (await club.match()).pause:
            await club.agree("red> /game set answers: anyone")
            return club
        await step.play(club)
    raise AssertionError("The script ended in a question.")


async def long_game(hall, forces):
    steps = list(map(typed, forces.corrections))
    old, late, early = await between_orders(hall, forces), Timings(), Timings()
    for step in steps * 1000:
        await step.play(old)
    young = await between_orders(hall, forces)
    for step in steps * 40:
        await late.take(step.play(old))
        await early.take(step.play(young))
    yield ratio("Order 2,000 against an early one", late.median, early.median, at_most=1.2)


async def large_armies(hall, forces):
    """One company a side against ten."""
    if forces.books:
        return
    scripts = {size: await hall.script(forces, size) for size in (1, 10)}
    large, small, club = Timings(), Timings(), await hall.table(forces, 10)
    for step, index in zip(scripts[10], itertools.cycle(range(len(scripts[1])))):
        if index == 0:
            skirmish = await hall.table(forces, 1)
        await large.take(step.play(club))
        await small.take(scripts[1][index].play(skirmish))
    yield ratio("Armies ten times as large", large.median, small.median, at_most=5)


async def beside_heavy_jobs(hall, forces):
    async def check_packs(club):
        for number in itertools.count():
            text = f"{{id: ours, title: Try {number}, extends: {forces.pack}, clauses: []}}"
            file = Upload(name="ours.yaml", content=text.encode())
            await Step("mod", UploadPack(file=file)).play(club)

    async def import_lists(club):
        while True:
            await club.bring("red", forces.army(10))

    async def ask_for_odds(club):
        while True:
            await club.do(f"red> /odds {forces.odds}")

    async def replay():
        taken = Timings()
        for step in script[:200]:
            await taken.take(step.play(club))
        return taken.median

    script, club = await hall.script(forces), await hall.table(forces)
    idle, club = await replay(), await hall.table(forces)
    jobs = [check_packs(hall.empty_table()), import_lists(await hall.table(forces))]
    jobs.append(ask_for_odds(await _begun(await hall.table(forces))))
    tasks = list(map(asyncio.create_task, jobs))
    busy = await replay()
    for task in tasks:
        assert task.cancel(), task.exception()
    await asyncio.wait(tasks)
    yield ratio("An order beside heavy jobs", busy, idle, at_most=2)


async def longest_fight(hall):
    """Six Warhammer units in one combat, with every die typed. Each answer replays the rest."""
    club, taken, floor = await _begun(await hall.table(FORCES["whfb"])), Timings(), Timings()
    await club.agree("red> /game set dice: manual tracking: loose")
    for unit, enemy, facing in _CONTACTS:
        await club.agree(f"red> /adjust unit: {unit} what: fighting {enemy} value: {facing}")
    reply = await club.do("red> /fight unit: Pikemen 1")
    while reply.scene.match.pause:
        reply = await taken.take(_likeliest(reply).send(club))
        await floor.take(hall.floor())
    name = f"Longest fight: last of {len(taken)} answers"
    yield ratio(name, taken[-1], floor.median)


async def _begun(club):
    for line in ("/game start", "/next"):
        reply = await club.do(f"red> {line}")
        while reply.scene.match.pause:
            reply = await _likeliest(reply).send(club)
    return club


def _likeliest(reply):
    ways = [way for way in presses_in(reply, random.Random(1)) if hasattr(way[0], "side")]
    press, sent = next((way for way in ways if type(way[0]) in (TypeIn, Submit)), ways[0])
    return Step(press.side, press, tuple(sent))
