import pytest

from bot.errors import RefereeError
from tests.rosters.lists import TEXT, read, refusal
from tests.support.opr import joined, unit

CUT_SHORT = "The list may be cut short."


def ratings(rules):
    return [(rule.name, rule.rating) for rule in rules]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("++ A - B - Owls (v3.5.1) [GF 100pts] [1 Units] ++", ("A - B", "Owls", "gf", 100)),
        ("++ Owls [GFF 300pts] ++", ("Owls", "Owls", "gff", 300)),
        ("My list: ++ Owls [AOF 1,500pts] ++", ("Owls", "Owls", "aof", 1500)),
        ("", ("Army", "Army", "gf", None)),
    ],
)
def test_header_gives_name_faction_game_and_points(header, expected):
    roster = read(f"{header}\n{unit('Owls')}")

    assert (roster.name, roster.faction, roster.system, roster.points) == expected


def test_a_doubled_line_is_two_units_and_a_hero_joins_the_unit_below():
    roster = read(TEXT)

    entries = [(entry.models, entry.points, entry.joins) for entry in roster.entries]
    assert entries == [(1, 110, 1), (6, 230, None), (4, 165, None), (4, 165, None), (1, 330, None)]
    assert roster.warnings == ()


def test_each_copy_of_a_joined_pair_has_its_own_hero():
    roster = read(joined(unit("2x Chief", 1), unit("Owls")))

    assert roster.units() == [[1, 0], [3, 2]]


def test_no_hero_is_lost_when_two_join_one_unit():
    roster = read(joined(unit("Chief", 1), joined(unit("Sage", 1), unit("Owls"))))

    assert roster.units() == [[2, 0, 1]]


def test_weapons_have_counts_ranges_and_rules_and_may_share_a_name():
    weapons = read(TEXT).entries[1].weapons

    assert [(each.count, each.name, each.range, each.attacks) for each in weapons] == [
        (5, "Spark Gun", 15, 1),
        (1, "Beam", 27, 2),
        (4, "Pole", 0, 1),
        (2, "Pole", 0, 2),
    ]
    assert ratings(weapons[1].rules) == [("AP", 2), ("Deadly", 3)]


def test_older_lists_nest_rules_under_items():
    rules = "1x Moth(Fast, Impact(1)), Lens(Sniper), 2x Fuse(AP(4) in melee), Spawn(Moths [3])"

    (entry,) = read(unit("Owls", rules=rules)).entries

    assert [(item.bearers, ratings(item.rules)) for item in entry.items] == [
        (1, [("Fast", None), ("Impact", 1)]),
        (None, [("Sniper", None)]),
        (2, [("AP in melee", 4)]),
    ]
    assert ratings(entry.rules) == [("Spawn(Moths [3])", None)]


def test_weapons_of_a_mangled_unit_do_not_go_to_the_unit_above():
    roster = read(unit("Owls", weapons="Beak (A1)") + "Hawks, 5 of them\n5x Talon (A2)")

    assert [weapon.name for weapon in roster.entries[0].weapons] == ["Beak"]
    assert [warning[:6] for warning in roster.warnings] == ["Line 3", "Line 4"]


def test_a_last_unit_with_no_weapons_is_flagged():
    first, second = read(TEXT[: TEXT.index("2x Mirror")]).warnings

    assert first.startswith(CUT_SHORT)
    assert second == "Beacon Cart (line 12) has no line of weapons."


def test_a_list_cut_anywhere_is_refused_or_flagged():
    for end in range(TEXT.index("2x Mirror") + len('2x Mirror (21", A3)')):
        try:
            warnings = read(TEXT[:end]).warnings
        except RefereeError:
            continue
        assert warnings[0].startswith(CUT_SHORT), TEXT[:end]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT + TEXT, "A second list starts on line 14"),
        (TEXT.replace("\n", " "), "Line 1 has lost its line breaks"),
        (TEXT.replace("D2+ | 330pts", "D2+"), "Line 12 should be a unit"),
        (TEXT.replace("Q3+", "Q9+"), "Line 3 can't be played (quality: should be less"),
        (TEXT.replace("Deadly(3))", "Deadly(3)"), "Line 7 has a bracket with no partner"),
        (TEXT[: TEXT.index("Lamplighters")], "joined to a unit that isn't there"),
        ("++ Owls [GF 0pts] ++", "This list has no units"),
        ("Dear diary", "not an army list"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(text, cause):
    assert cause in refusal(text)
