import pytest

from bot.games import SCHEMAS
from bot.packs.faults import PackError
from bot.packs.folders import files_of, packs_in
from bot.packs.library import Library
from bot.resources import RULES_DATA

HEADER = "id: club\nextends: opr-house\nclauses:\n"


def spell(step="{deal: hits}", more=""):
    return f"spell: {{cost: 1, {more}does: {step}}}"


@pytest.fixture
def fault_in(faults_of):
    """The one fault of a clause whose body stands on line 5."""

    def check(body):
        (fault,) = faults_of(club=f"{HEADER}  - id: mine\n    {body}\n")
        assert fault.file == "club.yaml"
        return fault

    return check


@pytest.mark.parametrize(
    ("body", "key", "words"),
    [
        ("efects: {modify: hit, by: 1}", "efects", "Did you mean “effects”?"),
        ("effects: {modfy: hit, by: 1}", "modfy", "Did you mean “modify”?"),
        ("effects: {modify: hti, by: 1}", "modify", "Did you mean “hit”?"),
        ("effects: {modify: hit}", "by", "missing"),
        ("effects: {modify: hit, by: lots}", "by", "not an amount"),
        ("effects: {if: chargin, modify: hit, by: 1}", "if", "Did you mean “charging”?"),
        ("effects: {glow: 1}", "effects", "An effect needs one of these keys"),
        ("effects: {grant: Stelth}", "grant", "Did you mean “Stealth”?"),
        ("effects: {grant: Advance}", "grant", "No clause defines “Advance”"),
        ("effects: {grant: Tough(3)}", "grant", "profile"),
        ("effects: {if: has Wings, modify: hit, by: 1}", "if", "No clause defines “Wings”"),
        ("set: {help_rnage: 3}", "help_rnage", "Did you mean “help_range”?"),
        ("set: {advance.action.mvoe: 3}", "advance.action.mvoe", "mean “advance.action.move”?"),
        ("set: {advance.action.move: far}", "advance.action.move", "whole number, but has “far”"),
        ("set: {rounds: 8.10}", "rounds", "whole number, but has “8.10”"),
        ("set: {rounds: true}", "rounds", "whole number, but has “true”"),
        ("set: {rounds: 21}", "rounds", "at most 20"),
        ("set: {shooting_targets: 3}", "shooting_targets", "Choose 1 or 2"),
        ("set: {panic-effect: manuel}", "panic-effect", "Did you mean “manual”?"),
        ("set: {markers: 3D6}", "markers", "1 to 12 markers"),
        (spell("{deal: hits, amount: 21D6}"), "amount", "at most 20"),
        (spell("{deal: hits, amount: D20}"), "amount", "D3s or D6s"),
        (spell("{deal: hits, amount: 101}"), "amount", "0 to 100"),
        (spell("{remind: move it, then turn it}"), "then turn it", "text that holds a comma"),
        (spell(more="range:12, "), "range:12", "space after the colon"),
    ],
)
def test_a_fault_names_its_line_its_key_and_the_way_out(fault_in, body, key, words):
    fault = fault_in(body)

    assert (fault.line, fault.key) == (5, key)
    assert words in fault.message


@pytest.mark.parametrize(
    ("body", "key"),
    [
        (spell("{deal: wounds, ap: 2}"), "ap"),
        (spell("{deal: hits, amount: X}"), "amount"),
        (spell("{modifier: 0}"), "modifier"),
        (spell(more="known_by: Reds, stand_in: yes, "), "stand_in"),
        ("effects: {modify: hit, by: X}", "by"),
        ("effects: {natural: 6, rolling: block, gives: reroll, by: 2}", "by"),
        ("effects: {if: cast total at least 7, modify: hit, by: 1}", "if"),
        ("command: {range: 6, does: {modifier: 1}}", "range"),
        ("command: {targets: 2, does: {modifier: 1}}", "targets"),
        ("action: {counts_as: prelude, move: 3}", "move"),
        ("rule: {share: all}", "rule"),
        ("rule: {ability: {does: {give: buff, effects: {modify: hit, by: X}}}}", "by"),
        ("rule: {effects: {pass_morale: 1, then: {deal: wounds, amount: X}}}", "amount"),
        ("rule: {name: Greater *, effects: {grant: '*'}}", "name"),
        ("rule: {name: '*Field', effects: {grant: '*'}}", "name"),
    ],
)
def test_a_key_that_play_would_ignore_is_a_fault(fault_in, body, key):
    fault = fault_in(body)

    assert (fault.line, fault.key) == (5, key)


def test_limits_for_a_misspelt_game_are_a_fault(fault_in):
    limits = "points_per_hero: 1, points_per_copy: 1, points_per_unit: 1, dearest_unit_percent: 1"

    fault = fault_in(f"set:\n      force_limits:\n        aoff: {{{limits}}}")

    assert (fault.line, fault.key) == (7, "aoff")
    assert "Did you mean “aof”?" in fault.message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("summary: Be nice.", "does nothing"),
        ("kind: reminder", "needs a summary"),
        ("kind: restated\n    set: {rounds: 5}", "can't change play"),
        ("shown_once: yes\n    set: {rounds: 5}", "without shown_at"),
        ("shown_at: move\n    set: {rounds: 5}", "there is none"),
        ("shown_at: shootin\n    summary: Duck.\n    kind: reminder", "Did you mean “shooting”?"),
        ("needs: panik\n    set: {rounds: 5}", "Did you mean “panic”?"),
        ("settings: {price: spell.cots}\n    " + spell(), "Did you mean “spell.cost”?"),
        ("set: {rounds: 5}\n    set: {rounds: 6}", "already on line 5"),
        ("set: {rounds: 5}\n  - {id: mine, set: {rounds: 6}}", "already has a clause “mine”"),
        ("rule: {effects: {grant: Mine}}", "for ever: Mine → Mine"),
        ("rule: {effects: {grant: Mine Aura}}", "for ever"),
        ("rule: {name: '* Echo', effects: {grant: '* Echo Echo'}}", "“*” by itself"),
    ],
)
def test_a_clause_that_makes_no_sense_is_refused(fault_in, body, words):
    assert words in fault_in(body).message


@pytest.mark.parametrize(
    ("text", "line", "key", "words"),
    [
        ("", 1, "", "not a pack"),
        ("Our house rules are these.", 1, "", "not a pack"),
        ("extends: opr", 1, "id", "missing"),
        ("id: My Club\nextends: opr", 1, "id", "plain letters"),
        ("id: opr-house\nextends: opr", 1, "id", "already a pack"),
        ("id: club", 1, "extends", "extends: opr"),
        ("id: club\nextend: opr", 2, "extend", "Did you mean “extends”?"),
        ("id: club\nextends: opr-hose", 2, "extends", "Did you mean “opr-house”?"),
        ("id: club\nextends: club", 2, "extends", "club → club"),
        ("id: club\ngame: chess", 2, "game", "no game “chess”"),
        ("id: club\nextends: opr\ndrop:\n- fear\n- stelth", 5, "drop", "Did you mean “stealth”?"),
        ("id: club\nextends: opr\ndrop: fatigue", 3, "drop", "can't be dropped"),
        ("id: club\nextends: opr\ndrop: recover", 3, "drop", "counts as recover"),
        ("id: club\nextends: opr\ndrop: shooting", 3, "drop", "without shooting_targets"),
    ],
)
def test_a_faulty_header_is_one_fault(faults_of, text, line, key, words):
    (fault,) = faults_of(club=text)

    assert (fault.line, fault.key) == (line, key)
    assert words in fault.message


def test_packs_that_extend_each_other_are_shown_as_a_circle(faults_of):
    faults = faults_of(a="id: a\nextends: b", b="id: b\nextends: a")

    assert any("a → b → a" in fault.message for fault in faults)


def test_a_circle_of_grants_is_blamed_on_the_clause_that_closes_it(faults_of):
    (fault,) = faults_of(club=f"{HEADER}- {{id: thrust, rule: {{effects: {{grant: Lance}}}}}}")

    assert (fault.file, fault.line) == ("club.yaml", 4)
    assert "Lance → Thrust" in fault.message


def test_faults_of_every_kind_are_reported_at_once(faults_of):
    faults = faults_of(
        club="""
        id: My Club
        extends: opr
        titel: Ours
        drop: stelth
        clauses:
          - {id: a, effects: {modify: hit, by: 1, by: 2}}
          - {id: b, effects: {modify: hti, by: 1}}
          - {id: c, set: {rounds: many}}
          - {id: d, set: {ronds: 5}}
          - {id: e, effects: {grant: Wings}}
        """
    )

    assert [(fault.line, fault.key) for fault in faults] == [
        *((1, "id"), (3, "titel"), (4, "drop"), (6, "by")),
        *((7, "modify"), (8, "rounds"), (9, "ronds"), (10, "grant")),
    ]


def test_what_uses_an_unreadable_clause_is_not_a_fault_too(faults_of):
    faults = faults_of(
        club="""
        id: club
        extends: opr
        clauses:
          - id: wings
            settings: {wing_bonus: rule.effects.0.by}
            rule: {name: Great Wings, effects: {modify: mvoe, by: 2}}
          - {id: a, effects: [{grant: Great Wings}, {grant: Great Wings Aura}]}
          - {id: b, set: {wings.rule.share: all, wing-bonus: 3}}
          - {id: c, needs: wings, set: {rounds: 5}}
        """
    )

    assert [(fault.line, fault.key) for fault in faults] == [(6, "modify")]


@pytest.mark.parametrize("typo", [b"explain: shooting", b"explains: [shooting"])
def test_a_typo_in_the_base_pack_is_one_fault_however_much_rests_on_it(typo):
    sources = [
        {name: content.replace(b"explains: shooting", typo) for name, content in files.items()}
        for files in packs_in(RULES_DATA)
        if next(iter(files)).startswith("opr")
    ]

    with pytest.raises(PackError) as refusal:
        Library(SCHEMAS).with_packs(sources)

    assert [fault.file for fault in refusal.value.faults] == ["opr/pack.yaml"]


def test_a_fault_in_a_folder_names_its_own_file(tmp_path, load):
    folder = tmp_path / "club"
    folder.mkdir()
    (folder / "pack.yaml").write_text("id: club\nextends: opr")
    (folder / "spells.YML").write_text("clauses:\n- {id: a, set: {ronds: 5}}")
    (folder / "empty.yaml").write_text("# Nothing yet.")
    (folder / "._spells.yaml").write_bytes(b"\x00\x05")

    with pytest.raises(PackError) as refusal:
        load().with_packs([files_of(folder)])

    assert str(refusal.value).splitlines()[1:] == [
        "club/spells.YML, line 2: ronds: There is no such setting. Did you mean “rounds”?"
    ]


@pytest.mark.parametrize(
    ("body", "copies", "words"),
    [
        ("switch: scenario", 24, "25 scenarios"),
        ("effects: {modify: hit, by: 1}", 51, "At most 50"),
        ("set: {rounds: 5}", 1001, "at most 1000"),
    ],
)
def test_too_many_clauses_of_one_sort_are_refused(faults_of, body, copies, words):
    clauses = "".join(f"- {{id: c{number}, {body}}}\n" for number in range(copies))

    (fault,) = faults_of(club=HEADER + clauses)

    assert words in fault.message


def test_at_most_ten_packs_can_be_layered(load, faults_of):
    parents = ["opr", *(f"p{number}" for number in range(9))]
    packs = [(f"p{n}", f"id: p{n}\nextends: {parent}") for n, parent in enumerate(parents)]

    load(**dict(packs[:9]))

    assert "At most 10" in faults_of(**dict(packs))[0].message
