import codecs

import pytest

from bot.packs.faults import PackError
from bot.packs.yaml_reader import read_yaml

PACK = "id: café\nclauses:\n  - id: one\n"


def refusal_of(content):
    with pytest.raises(PackError) as refusal:
        read_yaml("club.yaml", content if isinstance(content, bytes) else content.encode())
    (fault,) = refusal.value.faults
    return fault


@pytest.mark.parametrize("text", ["no", "on", "off", "010", "8.10", "+1", "1:30", "2026-01-02"])
def test_text_that_yaml_would_convert_stays_as_written(overlay, text):
    stack = overlay(f"{{id: a, title: {text}, ref: {text}, set: {{rounds: 5}}}}")

    clause = stack.clauses[-1].clause

    assert (clause.title, clause.ref) == (text, (text,))


@pytest.mark.parametrize(
    ("key", "written", "meant"),
    [
        ("help_needs_sight", "no", False),
        ("help_needs_sight", "Off", False),
        ("majority_attacks", "on", True),
        ("majority_attacks", "TRUE", True),
        ("help_range", "010", 10),
        ("help_range", '24"', 24),
        ("help_range", "24 inches", 24),
        ("cast_need", "5+", 5),
        ("rounds", "+5", 5),
        ("rounds", "'5'", 5),
    ],
)
def test_a_setting_reads_as_its_author_meant(overlay, key, written, meant):
    assert overlay(f"{{id: a, set: {{{key}: {written}}}}}").pin().settings[key] == meant


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + PACK.encode(),
        PACK.replace("\n", "\r\n").encode(),
        PACK.encode("utf-16"),
        PACK.encode("cp1252"),
        PACK.replace(" ", "\xa0").encode(),
        f"```yaml\n{PACK}```\n".encode(),
        f"---\n{PACK}...\n".encode(),
    ],
    ids=[
        "byte-order mark",
        "CRLF",
        "UTF-16",
        "Windows-1252",
        "no-break spaces",
        "fenced",
        "markers",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert read_yaml("club.yaml", content).data == {"id": "café", "clauses": [{"id": "one"}]}


def test_capitals_in_ids_and_settings_make_no_difference(load):
    text = "id: Club\nextends: OPR\ndrop: Fear\nclauses: {id: Long, set: {Rounds: 5}}"

    assert load(club=text).stack("club").pin().settings["rounds"] == 5


def test_an_alias_repeats_its_anchor():
    assert read_yaml("club.yaml", b"a: &x [1]\nb: *x").data == {"a": [1], "b": [1]}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("id: a\r\nclauses:\r\n\t- id: b\r\n", 3, "tabs. Use spaces"),
        ("id: a\ntitle: Night: the fight\n", 2, "quotes around text that holds a colon"),
        ("id: a\ndrop: [b, c\ntitle: d\nclauses: []\n", 2, "Close the bracket"),
        ('id: a\ntitle: "Night\ncredits: b\n', 2, "quotation mark"),
        ("id: a\n---\nid: b\n", 3, "one pack"),
        ("id: a\ntitle: !loud b\n", 2, "tags"),
        ("id: a\ntitle: *b\n", 2, "names no anchor"),
        ("a: &a {b: 1}\nc: {<<: *a}\n", 2, "merges"),
        ("id: a\n[b]: c\n", 2, "plain word"),
        ("id: a\ntitle: b\x1a\n", 2, "U+001A"),
        (b"PK\x03\x04\x00\x00", 1, "not a text file"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(text, line, words):
    fault = refusal_of(text)

    assert (fault.file, fault.line) == ("club.yaml", line)
    assert words in fault.message


def test_a_file_may_have_256_kb_and_no_more():
    read_yaml("club.yaml", b"#" * 262_144)

    assert "over 256 KB" in refusal_of(b"#" * 262_145).message


def test_values_may_be_nested_16_deep_and_no_more():
    read_yaml("club.yaml", b"[" * 16 + b"1" + b"]" * 16)

    assert "16 levels" in refusal_of("[" * 17 + "1" + "]" * 17).message
    assert "16 levels" in refusal_of("[" * 100_000).message


def test_a_file_may_use_100_aliases_and_no_more():
    read_yaml("club.yaml", b"- &a 1\n" + b"- *a\n" * 100)

    assert refusal_of("- &a 1\n" + "- *a\n" * 101).line == 102


def test_aliases_count_as_the_values_that_they_stand_for():
    tenfold = (f"- &a{level + 1} [{f'*a{level}, ' * 10}]" for level in range(9))

    assert "40,000 values" in refusal_of("\n".join(["- &a0 1", *tenfold])).message


def test_an_alias_cannot_hold_itself():
    assert "names no anchor" in refusal_of("a: &a [*a]").message
