"""Lists as editors save them and chat programs pass them on, and lists damaged at random."""

import random
from contextlib import suppress

import pytest

from bot.errors import RefereeError
from tests.rosters.lists import JSON, TEXT, army_of, export, mustered, read

BOTH_FORMS = pytest.mark.parametrize("text", [TEXT, JSON], ids=["text", "json"])
RETYPINGS = {
    "curly quotes": lambda text: text.replace('"', "”"),
    "two apostrophes": lambda text: text.replace('"', "''"),
    "inch marks lost": lambda text: text.replace('"', ""),
    "non-breaking spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "zero-width spaces": lambda text: text.replace("[", "[\N{ZERO WIDTH SPACE}"),
    "times signs": lambda text: text.replace("x ", " × "),
    "long dashes": lambda text: text.replace(" - ", " – "),
    "bold": lambda text: text.replace("Beacon Cart", "**Beacon Cart**"),
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
    "bullets": lambda text: text.replace("\n\n", "\n\n- "),
    "indented": lambda text: text.replace("\n", " \n\t"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "fenced": lambda text: f"```text\n{text}```",
}
SPLINTERS = [*'()[]{},|"\n\0-09', "99x ", "0x ", "null", "1e999", "| Joined to:\n", "\ud800"]
ODD_VALUES = [None, True, -1, 0, 1.5, 49, 10**30, "", "s1", "s2", "x" * 99, [], [{}], {}]


@BOTH_FORMS
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end_reads_the_same(text, encoding, line_end):
    assert read(text.replace("\n", line_end).encode(encoding)) == read(text)


@pytest.mark.parametrize("change", RETYPINGS)
def test_retyped_text_reads_the_same(change):
    assert read(RETYPINGS[change](TEXT)) == read(TEXT)


@BOTH_FORMS
def test_a_message_around_the_list_changes_no_unit(text):
    message = f"Tonight's list | 1000pts :)\n```json\n{text}```\nSee you at 8 (or so)"

    assert army_of(message) == army_of(text)


@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_letter_case_does_not_matter(recase):
    muster = mustered(recase(TEXT))

    assert [unit.models for unit in muster.units] == [7, 4, 4, 1]
    assert muster.unknown_rules == (recase("Wick Trimming"),)
    assert muster.warnings == ()


@BOTH_FORMS
def test_damaged_text_gives_an_army_or_a_refusal(text):
    rng = random.Random(1)
    for _ in range(400):
        damaged = text
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(damaged))
            end = start + rng.choice([0, 1, 2, 40])
            patch = rng.choice([*SPLINTERS, "", damaged[start:end] * 3])
            damaged = damaged[:start] + patch + damaged[end:]
        with suppress(RefereeError):
            assert mustered(damaged.encode(errors="surrogatepass")).units


def test_any_value_anywhere_in_an_export_gives_an_army_or_a_refusal():
    rng = random.Random(1)
    for _ in range(600):
        data = export()
        holder, key = rng.choice(list(places_in(data)))
        holder[key] = rng.choice(ODD_VALUES)
        with suppress(RefereeError):
            assert mustered(data).units


def places_in(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from places_in(value)
