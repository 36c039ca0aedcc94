"""A Warmachine model's missing stats, typed into Discord's forms."""

from tests.support.server import labels_of, text_of

ARMY = """Warmachine: {0}
{0} Captain | Warcaster | AAT 7 DEF 15 ARM 16 ARC 6 CTRL 12 | 16 boxes
{0} Brute | Solo | 4 pts
"""
LINE = "MAT 7 POW 12 DEF 12 ARM 18 boxes 30"


async def bring_armies(server):
    await server.slash(server.ann, "game new", pack="warmachine-mk4")
    return [
        await server.slash(member, "army import", file=("list.txt", ARMY.format(name).encode()))
        for member, name in ((server.ann, "Ash"), (server.bob, "Birch"))
    ]


async def test_an_army_is_filled_in_from_the_lobby_by_its_own_player_alone(server):
    lobby, _ = await bring_armies(server)

    async def fill_in(member):
        form = await member.click(lobby, label="Type missing stats…")
        return await server.fill_in(member, form, f"Ash Brute {LINE}")

    assert "brings its own army" in text_of(await fill_in(server.bob))
    filled = await fill_in(server.ann)
    assert "MAT 7 DEF 12 ARM 18" in text_of(filled)
    assert "Type missing stats…" not in labels_of(filled)


async def test_one_line_answers_the_form_of_an_attack(server):
    await bring_armies(server)
    roll_off = await server.slash(server.ann, "game start")
    await server.click(server.awaited(roll_off), roll_off, "Go first")
    await server.agree(server.ann, "adjust", unit="The game", what="turn", value="red")
    await server.slash(server.ann, "next")
    card = await server.slash(server.ann, "fight", unit="Ash Brute", target="Birch Brute")

    form = await server.ann.click(card, label="Type them in one line…")
    await server.fill_in(server.ann, form, LINE)

    assert f"as Red gave it: {LINE}" in text_of(server.current(card))
