"""An export that is matched against the newer fan data, mustered and played."""

from bot.engine.sides import Side
from bot.games import GAMES
from bot.games.warmachine.army import ModelType
from bot.games.warmachine.damage import grids
from bot.games.warmachine.decisions import Decision
from bot.games.warmachine.lists.confirming import confirm_army
from tests.support.packs import pinned
from tests.support.warmachine import brute
from tests.support.warmachine_fan import FAN, FAN_EXPORT
from tests.support.warmachine_lists import army_of, brought, card_of, refusal


def test_every_name_and_option_is_met_and_terrain_is_no_unit():
    read = brought(FAN_EXPORT, FAN)

    assert (read.muster.lacking, read.muster.unknown_rules) == ((), ("Monstrosity",))
    assert read.roster.models == sum(unit.models for unit in read.muster.units) == 13
    assert "play these by hand: Shaft and Earthworks." in read.muster.warnings[0]
    assert "no models" in refusal("Ditch | Defense")


def test_the_check_finds_no_fault_but_the_missing_command_cards():
    check = GAMES["warmachine"].check_list(
        brought(FAN_EXPORT, FAN).roster, pinned("warmachine-mk4")
    )

    assert [fault.text for fault in check.faults] == [
        "It needs 5 different command cards, and has none."
    ]


def test_options_give_weapons_stats_and_an_animus():
    army = army_of(FAN_EXPORT, FAN)
    first, second = card_of(army, "Digger"), card_of(army, "Digger", copy=1)
    mole = card_of(
        army_of("Mole | Warbeast; Option: Training - Riled; Spells: Red Maw", FAN), "Mole"
    )
    riled = FAN_EXPORT.replace("Quarry King", "Mole\n                TRAINING - Riled")

    assert [(each.name, each.rate) for each in second.weapons] == [("Rivet Gun", "D3+1")]
    assert (first.stats["mat"], first.stats["arm"], second.stats["arm"]) == (7, 17, 19)
    assert card_of(army_of(riled, FAN), "Mole").spells == ("Raised Hackles",)
    assert mole.spells == ("Red Maw",)


def test_the_cost_picks_between_cards_of_one_name():
    paid = FAN_EXPORT.replace("            Mule", "6           Mule")

    assert card_of(army_of(FAN_EXPORT, FAN), "Mule").stats["spd"] == 7
    assert card_of(army_of(paid, FAN), "Mule").stats["spd"] == 4


def test_a_lone_card_with_a_copys_number_is_matched():
    assert card_of(army_of(FAN_EXPORT.replace("King", "King 1"), FAN), "Quarry King").base == 120


def test_a_card_of_another_faction_is_pointed_out():
    cards = {**FAN, "digger": {**FAN["digger"], "faction": "river-towns"}}

    assert (
        "The library's Digger is of River Towns" in brought(FAN_EXPORT, cards).muster.warnings[-1]
    )


def test_a_warjack_fights_with_its_option_and_marks_a_colossals_grid(theatre):
    game = theatre(army_of(FAN_EXPORT, FAN), army_of(FAN_EXPORT.replace("Shaft", ""), FAN))
    attacker, target = (game.battle.on_table(side) for side in Side)

    # 2 + 2 + MAT 7 is DEF 11. Then 2 + 2 + POW 16 is 3 over ARM 17, in the first column.
    game.do(
        f"/fight unit: {attacker[1].name} target: {target[3].name}", [2, 2, 2, 2, 1], spare=True
    )

    assert game.model(target[3].name).state.marked == (0, 1, 2)


def test_a_junior_and_a_monstrosity_have_focus_until_its_brain_is_crippled(theatre):
    game = theatre(army_of(FAN_EXPORT, FAN), brute())
    game.do("/next")
    game.do("/next")
    powered = game.energy("Mule"), game.energy("Pit Hulk")

    game.adjust("Pit Hulk", "damage in column 4", 4)
    game.adjust("Pit Hulk", "damage in column 5", 4)

    assert (game["Surveyor"].type, powered) == (ModelType.WARCASTER, (1, 1))
    assert (grids.crippled(game.model("Pit Hulk")), game.energy("Pit Hulk")) == (("C",), 0)


def test_a_units_size_and_boxes_are_asked_for_and_remembered(theatre, remembered):
    game = theatre(brute(), army_of(FAN_EXPORT, FAN))

    game.run(
        lambda table, battle: confirm_army(table, battle, Side.BLUE),
        answers={Decision.ARMY: "Blasters = 4"},
    )
    blow = game.do("/fight unit: Brute target: Blasters A", [6, 5, 1, 1])

    assert "boxes" in blow.fields
    again = army_of(FAN_EXPORT, FAN, remembered[Side.BLUE]).units[-2]
    rows = [(each.card.name, each.count, each.card.boxes) for each in again.troopers]
    assert (rows[0], rows[1][:2]) == (("Blasters", 4, 1), ("Fuse Bearer", 2))
    assert not again.is_assumed
