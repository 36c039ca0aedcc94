"""Cards and lists, typed into Discord's forms."""

from tests.support.server import text_of
from tests.support.warmachine_lists import CARDS, EXPORT


async def test_cards_typed_into_the_form_give_a_pasted_export_its_stats(server):
    advice = await server.slash(server.mod, "library add")
    form = await server.mod.click(advice, label="Type cards…")
    added = await server.fill_in(server.mod, form, CARDS)
    await server.slash(server.ann, "game new", pack="warmachine-mk4")

    lobby = await server.fill_in(
        server.ann, await server.ann.slash(server.channel, "army import"), EXPORT
    )

    assert "added 4 Warmachine cards" in text_of(added)
    assert "No card for Tripwire and Hauler Mk 7." in text_of(lobby)
