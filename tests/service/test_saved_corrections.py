"""A saved army keeps what was put right in its profiles, and nothing else of a battle."""

import pytest

from bot.engine.sides import Side
from bot.service.desk import Visit
from bot.service.keepsakes import KEPT
from tests.rosters.lists import FIXTURES, TEXT
from tests.support.club import text_of
from tests.support.opr import unit

ODD_HOST = (FIXTURES / "odd-host.txt").read_text(encoding="utf-8")


async def begin(club, pack, bring):
    await club.do(f"red> /game new pack: {pack}")
    report = text_of(await bring)
    reply = await club.do("blue> /army sample", "red> /game start")
    while reply.scene.match.pause:
        reply = await club.do(f"{reply.scene.awaited[0]}> /answer ok")
    return report


async def next_game(club, name="Night", pack="opr", channel=11):
    later = club.elsewhere(channel=channel)
    return later, await begin(later, pack, later.do(f"red> /army use name: {name}"))


async def battle_of(club):
    return (await Visit(club.referee.desk, club.caller("red")).game()).play().battle


async def adjust(club, name, *changes):
    lines = (f"red> /adjust unit: {name} what: {what} value: {value}" for what, value in changes)
    return text_of(await club.do(*lines))


async def profiles(club, name):
    return [model.kind.profile for model in (await battle_of(club)).unit(name).models]


@pytest.fixture
async def first(club):
    await begin(club, "opr", club.bring("red", TEXT))
    return club


async def test_one_page_rules_keeps_characteristics_and_rules_but_no_harm(first):
    changes = [("quality", 3), ("add rule", "Stealth"), ("remove rule", "Fearless")]
    assert KEPT in await adjust(first, "Lamplighters", *changes)
    assert KEPT not in await adjust(first, "Lamplighters", ("shaken", "yes"), ("models", 2))

    later, report = await next_game(first)

    lamplighters = (await battle_of(later)).unit("Lamplighters")
    assert (len(lamplighters.living), lamplighters.state.shaken) == (7, False)
    for model in lamplighters.models:
        names = {ref.name for ref in model.kind.profile.rules}
        assert (model.kind.profile.quality, names & {"Stealth", "Fearless"}) == (3, {"Stealth"})
    assert "Lamplighters, as corrected in play:" in report


async def test_only_the_corrected_twin_changes_and_a_rule_for_one_model_stays_on_one(first):
    await adjust(first, "Link Boys 2", ("add rule", "Caster(2)"), ("defense", 4))

    later, _ = await next_game(first)

    assert [each.defense for each in await profiles(later, "Link Boys 1")] == [6] * 4
    kept = await profiles(later, "Link Boys 2")
    assert [(each.defense, len(each.rules)) for each in kept] == [(4, 0)] * 3 + [(4, 1)]


async def test_a_correction_that_is_set_back_or_undone_is_not_kept(first):
    await adjust(first, "Beacon Cart", ("defense", 3), ("defense", 2), ("quality", 2))
    await first.click("red", await first.do("red> /undo"), "Undo it")

    assert "corrected" not in text_of(await first.do("red> /army show name: Night"))


async def test_games_that_run_side_by_side_each_add_their_own(first):
    second, _ = await next_game(first)
    await adjust(first, "Beacon Cart", ("defense", 3))
    await adjust(second, "Beacon Cart", ("quality", 2))

    third, _ = await next_game(first, channel=12)

    (cart,) = await profiles(third, "Beacon Cart")
    assert (cart.quality, cart.defense) == (2, 3)


async def test_bringing_the_list_again_starts_afresh(first):
    await adjust(first, "Beacon Cart", ("defense", 3))
    later = first.elsewhere(channel=11)
    await later.do("red> /game new")

    await later.bring("red", TEXT)

    assert "corrected" not in text_of(await later.do("red> /army show name: Night"))


async def test_a_deleted_army_stays_deleted_until_it_is_saved_with_its_corrections(club):
    await begin(club, "opr", club.bring("red", unit("Owls")))
    await club.do("red> /army delete name: Army")

    await adjust(club, "Owls", ("quality", 2))

    assert "no saved armies" in text_of(await club.do("red> /army list"))
    shown = await club.do("red> /army save name: Wise", "red> /army show name: Wise")
    assert "Owls, as corrected in play: quality 2." in text_of(shown)


async def test_warhammer_keeps_each_parts_corrections_but_no_harm(club):
    await begin(club, "whfb-8", club.bring("red", ODD_HOST))
    await adjust(club, "Levy", ("WS", 4), ("add rule", "Halberd"), ("remove rule", "Bow"))
    await adjust(club, "Levy", ("models", 3))
    await adjust(club, "Rider", ("Wyrm: S", 6), ("add rule", "Stubborn"))
    await adjust(club, "Brutes", ("troop type", "Monstrous Beast"))

    later, report = await next_game(club, "Odd Host", "whfb-8")

    units = {each.name: each for each in (await battle_of(later)).armies[Side.RED].units}
    levy, rider = units["Levy"], units["Rider"]
    assert (levy.models, levy.main.stats.weapon_skill) == (14, 4)
    assert levy.champion.stats.weapon_skill == 4
    assert [ref.name for ref in levy.main.rules] == ["Halberd", "Spear"]
    assert (rider.main.stats.strength, rider.mount.stats.strength) == (4, 6)
    assert "Stubborn" in [ref.name for ref in rider.every_rule()]
    assert "S 6 for Wyrm" in report
    assert units["Brutes"].troop_type == "Monstrous Beast"


async def test_a_correction_to_a_unit_that_has_left_the_list_is_reported(club):
    await begin(club, "whfb-8", club.bring("red", ODD_HOST))
    await adjust(club, "Brutes", ("T", 5))
    later = club.elsewhere(channel=11)
    await later.do("red> /game new pack: whfb-8", "red> /army use name: Odd Host")

    reply = await later.do("red> /army edit remove: Brutes")

    assert "A correction to Brutes no longer fits" in text_of(reply)
