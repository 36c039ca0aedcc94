"""Every reader gives a result or a refusal, whatever it is sent. The damage is seeded."""

import json
import random
import re
from contextlib import suppress

import pytest

from bot.errors import RefereeError
from bot.rosters.reader import read_roster
from tests.rosters.formats import FORMATS
from tests.rosters.whfb.test_saved_rosters import CITIZEN
from tests.support.whfb_lists import chosen, roster, zipped

ROUNDS = 80
SPLINTERS = [
    *'()[]{}<>,;:|"\n\0-09²*_',
    *("99x ", "0x ", "0 ", "null", "1e999", "\ud800", " || ", "&#0;", "x9", "Total: "),
    *("| Joined to:\n", "POW ", "Model: ", "Grid: ", "PC CARD\n", "| mount: ", "Warhammer:\n"),
]
ODD_VALUES = [None, True, -1, 0, 1.5, 49, 10**30, "", "s1", "s2", "x" * 99, [], [{}], {}]
ODD_ATTRIBUTES = ["", "0", "-1", "0.4", "9999999", "1e9", "NaN", "unit", "model", "Cob", "Champion"]


def splintered(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text))
        end = start + rng.choice([0, 1, 2, 40])
        text = text[:start] + rng.choice([*SPLINTERS, "", text[start:end] * 3]) + text[end:]
    return text


def with_lines_shuffled(text, rng):
    lines = text.splitlines()
    return "\n".join(rng.choices(lines, k=rng.randint(1, len(lines))))


def with_an_odd_value(text, rng):
    data = json.loads(text)
    holder, key = rng.choice(list(places_in(data)))
    holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(data)


def with_odd_attributes(text, rng):
    def perhaps_odd(found):
        return rng.choice(ODD_ATTRIBUTES) if rng.random() < 0.02 else found[0]

    return re.sub(r'(?<==")[^"]*|(?<=>)[^<\n]+', perhaps_odd, text)


def places_in(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from places_in(value)


WELL_FORMED = {"{": with_an_odd_value, "<": with_odd_attributes}


@pytest.mark.parametrize("name", [name for name in FORMATS if not FORMATS[name].is_zipped])
def test_a_damaged_file_gives_a_result_or_a_refusal(name):
    kind, rng, results = FORMATS[name], random.Random(1), 0
    for damage in (splintered, WELL_FORMED.get(kind.text[0], with_lines_shuffled)):
        for _ in range(ROUNDS):
            with suppress(RefereeError):
                results += bool(kind.result(damage(kind.text, rng)))

    assert results


def test_a_damaged_zip_gives_an_army_or_a_refusal():
    whole, rng = zipped(roster(chosen("Watchman", CITIZEN)), "levy.ros"), random.Random(1)
    headers = [*range(4, 40), *range(len(whole) - 80, len(whole))]
    for _ in range(ROUNDS * 3):
        content = bytearray(whole)
        content[rng.choice(headers)] = rng.randrange(256)
        with suppress(RefereeError):
            assert read_roster(bytes(content)) == read_roster(whole)
