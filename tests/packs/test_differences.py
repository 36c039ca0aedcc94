import pytest

from bot.packs.diff import differences


@pytest.fixture
def changes(overlay, load):
    def compare(*clauses, **header):
        new = overlay(*clauses, **header)
        return differences(new.schema, load().stack("opr").pin(), new.pin())

    return compare


@pytest.mark.parametrize(
    ("values", "line"),
    [
        ("help_range: 24", 'help with casting: 18" → 24"'),
        ("help_needs_sight: no", "help with casting needs sight: yes → no"),
        ("casting_window: before_melee", "when spells are cast: before attacking → before melee"),
        ("marker_points: [1, 2]", "points for a marker in each round: none → 1, 2"),
        ("advance.action.move: 8", 'Advance, move: 6" → 8"'),
        ("riptide.spell.cost: 3", "Riptide, cost: 2 → 3"),
        ("hold.action.after_prelude: no", "Hold, now: never as a second action"),
    ],
)
def test_a_changed_value_is_one_line_in_players_words(changes, values, line):
    assert changes(f"{{id: a, set: {{{values}}}}}") == [line]


def test_added_and_removed_clauses_go_by_their_titles(changes):
    zap = "{id: zap, spell: {cost: 1, range: 6, does: {deal: hits, amount: 2}}}"

    assert changes(zap, drop="lock-on") == [
        'Added Zap: cost: 1; target: enemy; range: 6"; hits: 2',
        "Removed Lock-On",
    ]


def test_a_new_title_is_told(changes):
    rush = "{id: rush, title: Run, action: {counts_as: rush, move: 12}}"

    assert changes(rush)[0] == "Rush is now called Run"


def test_a_value_set_to_what_it_was_is_no_change(changes):
    assert changes("{id: a, set: {rounds: 4}}") == []


def test_what_a_scenario_sets_is_told_with_it_and_not_as_a_change_to_every_game(changes):
    assert changes("{id: long-war, switch: scenario, set: {rounds: 6}}") == [
        "Added the scenario Long war: rounds in a game: 6"
    ]
