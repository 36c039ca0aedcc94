import pytest

from tests.support.server import labels_of, text_of


@pytest.mark.parametrize("pack", ["opr", "opr-house"])
async def test_an_ordinary_activation_is_one_command_and_at_most_two_presses(server, pack):
    await server.begin(pack=pack)

    card = await server.slash(server.ann, "shoot", attacker="Marines 1", target="Raiders")
    casualties = await server.click(server.ann, card, "Roll")
    ruling = await server.click(server.bob, casualties, "Take the wounds")

    assert ruling.id == card.id
    assert "Blue (bob) to activate a unit" in text_of(ruling)


async def test_with_answers_the_card_in_advance(server):
    await server.begin()

    ruling = await server.slash(
        server.ann, "shoot", attacker="Marines 1", target="Ash Hounds", **{"with": "cover"}
    )

    assert "to block 4+" in text_of(ruling)
    assert labels_of(ruling) == ["What can I do?", "Why?"]


async def test_a_fact_is_changed_on_the_card_and_remembered_for_the_next_shooter(server):
    await server.begin(tracking="loose")
    card = await server.slash(server.ann, "shoot", attacker="Marines 1", target="Magma Beast")
    card = await server.click(server.ann, card, "In cover or hidden")
    await server.click(server.ann, card, "Roll")

    card = await server.slash(server.ann, "shoot", attacker="Marines 2", target="Magma Beast")
    ruling = await server.click(server.ann, card, "Roll")

    assert "to block 2+" in text_of(ruling)


async def test_why_names_each_modifier_with_its_rule_and_pack_even_after_a_restart(server):
    await server.begin()
    ruling = await server.slash(
        server.ann, "shoot", attacker="Marines 1", target="Ash Hounds", **{"with": "cover"}
    )
    await server.restart()
    await server.env.advance_time(30 * 24 * 3600)

    why = await server.click(server.cat, ruling, "Why?")

    assert why.flags.ephemeral
    assert "+1 cover (Cover, opr)" in text_of(why)


async def test_only_whoever_must_act_next_is_pinged_and_only_once(server):
    await server.begin()
    before = len(server.pings())

    await server.slash(server.ann, "move", unit="Marines 1", action="Rush")
    await server.slash(server.ann, "adjust", unit="Marines 1", what="models", value="4")

    assert server.pings()[before:] == [[server.bob.id]]


async def test_real_dice_are_typed_into_a_form(server):
    await server.begin()
    asking = await server.click(
        server.ann, await server.slash(server.ann, "game set", dice="manual"), "Ask opponent"
    )
    await server.click(server.bob, asking, "Allow")
    question = await server.slash(
        server.ann, "shoot", attacker="Marines 1", target="Ash Hounds", **{"with": "no cover"}
    )

    form = await server.ann.click(question, label="Type the dice…")
    miscounted = await server.fill_in(server.ann, form, "6 6")
    form = await server.ann.click(question, label="Type the dice…")
    await server.restart()
    question = await server.fill_in(server.ann, form, "6x2 1x8")
    ruling = await server.fill_in(
        server.bob, await server.bob.click(question, label="Type the dice…"), "51"
    )

    assert miscounted.flags.ephemeral
    assert "needs 10 dice, but you gave 2" in text_of(miscounted)
    assert "Ash Hounds: 1 wound, 4/5 models left" in text_of(ruling)
