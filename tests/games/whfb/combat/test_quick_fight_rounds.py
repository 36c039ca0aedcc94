"""A quick fight's card and rounds."""

from tests.support.quick_fight import CARD, QuickFight

PROFILE = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7 | Infantry, 5 wide, Unbreakable"
GUARDS, RATS = f"10 Guards | {PROFILE}, Bow", f"10 Rats | {PROFILE}"
MISSES = [1] * 40


def test_the_card_sets_the_models_the_charger_and_the_facing():
    fight = QuickFight("whfb-8", GUARDS, RATS)

    outcome = fight.do("/next", MISSES, {CARD: "Rats models = 9, Charging: Rats, Rear"}, spare=True)

    # The Rats, with no second rank, have 3 for the charge and the rear. The Guards have a rank.
    assert "Blue wins the combat by 2, 3–1" in outcome.text


def test_the_card_has_the_last_word_over_the_commands_facing():
    fight = QuickFight("whfb-8", GUARDS, RATS, hints=("flank",))

    outcome = fight.do("/next", MISSES, {CARD: "Front"}, spare=True)

    assert outcome.prefilled("facing") == "Flank"
    assert "Flank 1" not in outcome.text


def test_a_charge_counts_once_and_the_rounds_never_run_out():
    fight = QuickFight("whfb-8", GUARDS, RATS)

    rounds = [fight.do("/next", MISSES, spare=True) for _ in range(14)]

    assert ["Charge 1" in each.text for each in rounds] == [True] + [False] * 13
    assert not any(each.questions for each in rounds[1:])


def test_a_later_round_has_no_first_round_bonus():
    flails = f"10 Guards | {PROFILE}, Flail"
    dice = [6] * 10 + MISSES

    first = QuickFight("whfb-8", flails, RATS).do("/next", dice, spare=True)
    later = QuickFight("whfb-8", flails, RATS).do("/next", dice, {CARD: "Nobody"}, spare=True)

    assert (first.needs[1], later.needs[1]) == (2, 4)


def test_contact_is_asked_about_only_on_request():
    fight = QuickFight("whfb-8", GUARDS, RATS)

    outcome = fight.do("/next", MISSES, {CARD: "Ask me"}, spare=True)

    assert "touching" in outcome.fields


def test_a_unit_shoots_in_every_round_until_its_target_is_gone():
    fight = QuickFight("whfb-8", GUARDS, RATS, is_shooting=True)

    fight.do("/next", [1] * 10, {CARD: "Rats models = 1"})
    fight.do("/next", [6, *[1] * 9, 6])

    assert fight["Rats"].is_gone
    assert not fight.allows("/next")
