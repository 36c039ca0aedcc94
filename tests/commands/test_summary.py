"""The pinned summary."""

import discord

from tests.support.opr import unit
from tests.support.server import text_of


async def test_the_summary_is_pinned_and_edited_after_each_order(server):
    await server.begin()
    await server.slash(server.ann, "adjust", unit="Marines 1", what="models", value="-2")
    await server.slash(server.ann, "adjust", unit="Marines 1", what="shaken", value="yes")
    await server.slash(server.ann, "shoot", attacker="Marines 2", target="Raiders")

    (pinned,) = server.channel.pinned_messages()

    assert len(server.summaries()) == 1
    for expected in (
        "Round 1 of 4",
        "Red (ann) to answer",
        "`3/5` Shaken",
        "tokens: 2",
        "0 markers",
    ):
        assert expected in text_of(pinned)


async def test_play_goes_on_without_the_permission_to_pin(server):
    no_pins = discord.PermissionOverwrite(pin_messages=False, manage_messages=False)
    server.channel = server.guild.create_text_channel(
        "plain", overwrites={server.guild.default_role: no_pins}
    )
    await server.begin()

    await server.slash(server.ann, "move", unit="Marines 1", action="Rush")

    assert server.channel.pinned_messages() == []
    assert "Blue (bob) to activate" in text_of(server.summaries()[-1])


async def test_a_deleted_summary_is_posted_again(server):
    await server.begin()
    await server.summaries()[0].delete()

    await server.slash(server.ann, "move", unit="Marines 1", action="Rush")

    assert "Blue (bob) to activate" in text_of(server.channel.pinned_messages()[0])


async def test_a_failed_edit_loses_no_ruling_and_the_next_order_catches_up(server):
    await server.begin()
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=500)

    ruling = await server.slash(server.ann, "move", unit="Marines 1", action="Rush")
    await server.slash(server.bob, "move", unit="Ash Hounds", action="Rush")

    assert "may move up to 12" in text_of(ruling)
    assert "✓ Marines 1" in text_of(server.summaries()[-1])


async def test_a_summary_too_long_for_discord_is_cut_and_attached_whole(server):
    army = "\n".join(
        unit(f"The Most Honourable and Ancient Company {number}") for number in range(50)
    )
    await server.begin(red=army, blue=army)

    summary = server.summaries()[-1]

    assert len(summary.embeds[0].description) <= 4096
    assert "Red (ann)" in text_of(summary)
    assert "Blue (bob)" in text_of(summary)
    assert (await summary.attachments[0].read()).decode().count("Ancient Company") == 100
