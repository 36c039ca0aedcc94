from tests.support.server import selects_of, text_of

LEADER = "Foreman | Warcaster | SPD 6 DEF 15 ARM 15 ARC 6 CTRL 12 | 16 boxes\n  Feat: Hour of Iron"
SOLOS = "\n".join(f"Hand {number} | Solo | 1 pts | DEF 12 ARM 12" for number in range(1, 31))
RED = f"Warmachine: Works\n{LEADER}\n{SOLOS}"
BLUE = "Warmachine: Hills\nElder | Warcaster | SPD 6 DEF 15 ARM 20 ARC 6 CTRL 12 | 16 boxes"


async def test_who_is_in_control_range_takes_two_menus_for_thirty_models(server):
    await server.slash(server.ann, "game new", pack="warmachine-mk4")
    for member, army in ((server.ann, RED), (server.bob, BLUE)):
        await server.slash(member, "army import", file=("list.txt", army.encode()))
    set_up = await server.slash(server.ann, "game start")
    winner = server.awaited(set_up)
    await server.click(winner, set_up, "Go first" if winner is server.ann else "Go second")
    await server.slash(server.ann, "next")

    question = await server.slash(server.ann, "action", unit="Foreman", action="Use feat")
    assert [len(menu.options) for menu in selects_of(question)] == [25, 5]
    question = await server.choose(server.ann, question, "More: Hand 30")
    ruling = text_of(await server.click(server.ann, question, "Go on"))

    assert "Hand 25 and Hand 30" in ruling
