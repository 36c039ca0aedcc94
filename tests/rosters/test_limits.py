"""Input past a limit is refused, and nothing within the limits takes long."""

import time
from contextlib import suppress

import pytest

from bot.errors import RefereeError
from bot.rosters.model import MAX_BYTES
from tests.rosters.lists import TEXT, mustered, refusal
from tests.support.opr import joined, unit

SECONDS_ALLOWED = 2
NEARLY_FULL = MAX_BYTES - 1000

TOO_BIG = {
    "may be 2 MB": " " * (MAX_BYTES + 1),
    "50,000 characters": TEXT + "\n" * 50_000,
    "Line 14 is over 2,000 characters": TEXT + "+" * 2001,
    "may have 50 units": unit("999x Owls"),
    "models: should be less than or equal to 50": unit("Owls", 51),
    "Owls has 61 models": joined(unit("Hawks", 11), unit("Owls", 50)),
    "This list has 450 models": unit("9x Owls", 50),
    "This list has 1,600 weapons": unit("16x Owls", 10, weapons="100x Beak (A1)"),
    "Owls has 1,050 attacks": unit("Owls", 50, weapons="Beak (A21)"),
    "A model in Owls has 21 weapons": unit("Owls", 1, weapons="21x Beak (A1)"),
    "A model in Owls has 30 weapons": unit("Owls", 9, rules="1x Sack(28x Stone (A1))"),
    "A model in Owls has 41 rules": unit("Owls", 1, rules="41x Fast"),
    "weapons: more than 20": unit("Owls", weapons=[f"1x Beak {n} (A1)" for n in range(21)]),
    "recursion limit": '{"units":' + "[" * 100_000,
    "units.0.name: field required": '{"units":[' + '{"a":1},' * 200_000 + "{}]}",
}
AWKWARD = {
    **{
        f"lines of {each!r}": TEXT + f"{each * 660}\n" * 24 for each in ("+++", "( )", "[1]", "> >")
    },
    **{f"a file of {each!r}": each * (NEARLY_FULL // 2) for each in ("{ ", "[1", "  ", "Q1")},
    **{f"markup of {each!r}": TEXT + f"{each * 660}\n" * 24 for each in (" *a", ":a:", "🎲 🎲")},
    "nested brackets": unit("Owls", rules="a(" * 600 + ")" * 600) * 25,
    "nested items": '{"units":[{"loadout":[' + '{"name":"a","content":[' * 95 + "]}" * 97,
    "the largest army": unit(
        "8x Owls", 50, weapons=[f"{n % 9 + 5}x Beak {n} (A1, AP({n}))" for n in range(20)]
    ),
}


@pytest.fixture(autouse=True)
def finishes_quickly():
    mustered(TEXT)  # Loading the pack is not part of the measure.
    start = time.process_time()
    yield
    assert time.process_time() - start < SECONDS_ALLOWED


@pytest.mark.parametrize("cause", TOO_BIG)
def test_a_list_past_a_limit_is_refused(cause):
    assert cause in refusal(TOO_BIG[cause])


@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_input_is_settled_quickly(kind):
    with suppress(RefereeError):
        mustered(AWKWARD[kind])
