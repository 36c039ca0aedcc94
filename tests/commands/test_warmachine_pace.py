from tests.support.server import labels_of, text_of

RED = """Warmachine: Works
Foreman | Warcaster | SPD 6 MAT 6 DEF 15 ARM 15 ARC 6 CTRL 12 | 16 boxes
Crusher | Warjack | 10 pts | SPD 5 MAT 6 DEF 11 ARM 19 | 30 boxes | 50mm
  Melee: Hammer | RNG 1 POW 18
"""
BLUE = """Warmachine: Hills
Elder | Warcaster | SPD 6 MAT 6 DEF 15 ARM 20 ARC 6 CTRL 12 | 16 boxes
Ogre | Solo | 5 pts | SPD 5 MAT 6 DEF 12 ARM 16 | 12 boxes | 40mm
"""


async def crusher_with_3_focus(server):
    await server.slash(server.ann, "game new", pack="warmachine-2023-04", tracking="loose")
    for member, army in ((server.ann, RED), (server.bob, BLUE)):
        await server.slash(member, "army import", file=("list.txt", army.encode()))
    set_up = await server.slash(server.ann, "game start")
    winner = server.awaited(set_up)
    await server.click(winner, set_up, "Go first" if winner is server.ann else "Go second")
    control = await server.slash(server.ann, "next")
    await server.click(server.ann, control, "Go on")
    await server.slash(server.ann, "adjust", unit="Crusher", what="focus", value="3")


async def test_the_boost_button_rolls_the_attack_and_its_odds_follow_the_card(server):
    await crusher_with_3_focus(server)

    card = await server.slash(server.ann, "fight", unit="Crusher", target="Ogre")
    assert {"Roll: 72%", "Boost: 95%"} <= set(labels_of(card))
    assert "Roll" not in labels_of(card)
    card = await server.click(server.ann, card, "Behind an obstacle")
    rolled = await server.click(server.ann, card, "Boost: 84%")

    assert "pays 1 focus to boost the attack: 2 left" in text_of(rolled)
    assert "against DEF 14" in text_of(rolled)


async def test_declared_boosts_need_no_press_and_buying_an_attack_needs_one(server):
    await crusher_with_3_focus(server)

    order = {"unit": "Crusher", "target": "Elder", "with": "no boosts"}
    await server.slash(server.bob, "game always", answer="Always use the power field")
    ruling = await server.slash(server.ann, "fight", **order)
    card = await server.click(server.ann, ruling, "Buy attack")

    # 9 or more is 10/36 on two dice and 160/216 on three.
    assert labels_of(card)[:2] == ["Roll: 28%", "Boost: 74%"]
