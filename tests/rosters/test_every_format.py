"""What holds for every format: however it was saved or pasted, it gives the same army."""

import re
import unicodedata

import pytest

from bot.errors import RefereeError
from bot.games import GAMES
from tests.rosters.formats import FORMATS, LISTS, TYPED


def each_line(template):
    """Around the words of each line, as a player would mark them."""
    return lambda text: re.sub(r"(?m)^( *(?:- )?)(\S.*?) *$", rf"\1{template}", text)


def replacing(old, new):
    return lambda text: text.replace(old, new)


def encoded(encoding, line_end):
    return lambda text: text.replace("\n", line_end).encode(encoding)


ANY_FILE = {
    "Windows line ends": encoded("utf-8", "\r\n"),
    "old Mac line ends": encoded("utf-8", "\r"),
    "byte-order mark": encoded("utf-8-sig", "\n"),
    **{name: encoded(name, "\r\n") for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "Windows-1252": encoded("cp1252", "\r\n"),
    "curly quotes": lambda text: re.sub(r'"(?=\w)', "“", text).replace('"', "”"),
    "non-breaking spaces": replacing(" ", "\N{NO-BREAK SPACE}"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "no blank lines": lambda text: re.sub("\n+", "\n", text),
    "indented": lambda text: "    " + text.replace("\n", " \n    "),
    "fenced": lambda text: f"```text\n{text}\n```",
    "fenced on its first line": lambda text: f"```{text.strip()}```",
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
    "block quote": lambda text: f">>> {text}",
    "spoiler": lambda text: f"||{text.strip()}||",
    "chatter": lambda text: f"Tonight's list, 1000 pts, be kind:\n\n{text}\n\nSee you at 8!",
    "chatter with no stops": lambda text: f"here is my list\n\n{text}\n\nthanks all 🎲",
    "mentions": lambda text: f"<@123> :wave:\n\n{text}\n\n<@456> <:dice:789>",
}
LINES_ONLY = {
    "double primes": replacing('"', "″"),
    "two apostrophes": replacing('"', "''"),
    "inch marks lost": replacing('"', ""),
    "times signs": lambda text: re.sub(r"(?<=\d)x ", " × ", text),
    "long dashes": replacing(" - ", " – "),
    "ellipses": replacing("...", "…"),
    "zero-width spaces": replacing("e", "e\N{ZERO WIDTH SPACE}"),
    "bold": each_line(r"**\2**"),
    "italics": each_line(r"*\2*"),
    "underlined and bold": each_line(r"__**\2**__"),
    "inline code": each_line(r"`\2`"),
    "coloured": each_line("\x1b[32m\\2\x1b[0m"),
    "bullets": replacing("\n\n", "\n\n• "),
    "a heading": lambda text: f"## {text}",
    "escaped markdown": replacing("|", r"\|"),
    "emoji before": each_line(r"⚔️ \2"),
    "emoji after": each_line(r"\2 👩‍🎨 :fire:"),
}
CHANGES = ANY_FILE | LINES_ONLY
CASES = [(name, change) for name in FORMATS for change in (CHANGES if name in TYPED else ANY_FILE)]
# There, a bullet would move a name into another column.
CASES.remove(("Warmachine export", "bullets"))


@pytest.mark.parametrize(("name", "change"), CASES)
def test_it_gives_the_same_however_it_was_saved_or_pasted(name, change):
    kind = FORMATS[name]

    assert kind.result(CHANGES[change](kind.text)) == kind.result(kind.text)


@pytest.mark.parametrize("name", TYPED)
@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_letter_case_changes_only_the_names(name, recase):
    kind = FORMATS[name]

    assert kind.result(recase(kind.text)).lower() == kind.result(kind.text).lower()


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accents_change_only_the_names(name, form):
    kind = FORMATS[name]
    accented = unicodedata.normalize("NFC", re.sub("([ae])", "\\1\u0301", kind.word))
    text = unicodedata.normalize(form, kind.text.replace(kind.word, accented))

    assert kind.result(text).replace(accented, kind.word) == kind.result(kind.text)


@pytest.mark.parametrize("name", LISTS)
def test_a_list_for_another_game_says_which(name):
    kind = FORMATS[name]

    for other in GAMES.keys() - {kind.game}:
        with pytest.raises(RefereeError, match=f"is for {GAMES[kind.game].title}"):
            kind.army(kind.text, other)


@pytest.mark.parametrize("name", sorted(FORMATS.keys() - LISTS))
def test_a_file_that_is_no_list_says_what_it_is(name):
    with pytest.raises(RefereeError, match=r"not a (list|roster)\. \w+"):
        FORMATS[name].army(FORMATS[name].text)


@pytest.mark.parametrize("name", TYPED)
@pytest.mark.parametrize("place", ["above", "below"])
def test_a_line_that_is_not_understood_is_reported_with_its_number(name, place):
    kind, stray = FORMATS[name], "Is this legal?"
    lines = kind.text.splitlines()
    lines = ["", stray, "", *lines] if place == "above" else [*lines, "", stray]

    notes = kind.army("\n".join(lines)).muster.warnings

    assert [each for each in notes if each.startswith("Line")] == [
        f"Line {lines.index(stray) + 1} was not understood: “{stray}”"
    ]


WRONG_TOTALS = {
    "Army Forge text": ("1000pts]", "77pts]"),
    "Army Forge JSON": ('"listPoints": 585', '"listPoints": 77'),
    ".ros": ("<forces>", '<costs><cost name="pts" value="77"/></costs><forces>'),
    "New Recruit JSON": ('"forces"', '"costs": [{"name": "pts", "value": 77}], "forces"'),
    "plain Warhammer": ("Total: 750", "Total: 77"),
    "forum Warhammer": ("Total: 300", "Total: 77"),
    "Warmachine export": ("30/30", "77/30"),
    "typed Warmachine": ("Total: 21", "Total: 77"),
}


@pytest.mark.parametrize("name", WRONG_TOTALS)
def test_units_that_do_not_add_up_to_the_stated_points_are_said(name):
    kind = FORMATS[name]
    right, wrong = (kind.army(text) for text in (kind.text, kind.text.replace(*WRONG_TOTALS[name])))

    assert "add up" not in " ".join(right.muster.warnings)
    note = f"The list states 77 points, but its units add up to {right.points}."
    assert note in wrong.muster.warnings


@pytest.mark.parametrize("name", ["plain Warhammer", "typed Warmachine"])
def test_a_message_that_looks_like_a_unit_is_left_out_if_it_is_above_the_heading(name):
    kind = FORMATS[name]

    assert kind.result(f"Tonight | 1000pts :)\n{kind.text}") == kind.result(kind.text)


def test_a_forum_list_may_end_its_lines_with_full_stops():
    kind = FORMATS["forum Warhammer"]
    text = kind.text.replace("- 80", "- 80 pts.").replace("- 130", "- 130.")

    assert kind.result(text) == kind.result(kind.text)


@pytest.mark.parametrize("name", ["🐉", "Red 🐉", "Art 👩‍🎨 Club", "Unit_7_b"])
def test_a_name_keeps_what_only_looks_like_markup(name):
    kind = FORMATS["Army Forge text"]

    assert kind.army(kind.text.replace("Beacon Cart", name)).muster.units[-1].name == name
