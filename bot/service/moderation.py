"""What moderators do: reload, upload and remove packs, apply them, and configure the server."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from bot.engine.reports import Sheet
from bot.errors import RefereeError
from bot.packs.diff import differences
from bot.packs.library import Library, ids_in
from bot.packs.model import Pin
from bot.packs.pack import read_pack
from bot.service import orders
from bot.service.approval import NeedsApproval
from bot.service.desk import Visit
from bot.service.lobby import tell_channel
from bot.service.playing import refuse_while_paused
from bot.service.replies import Notice, Reply
from bot.service.shelf import MAX_SERVER_PACKS, ServerPacks, own_files
from bot.storage.documents import Document
from bot.wording import listed, quoted, suggestion

RUNNING_GAMES = "Running games keep their rules. /pack apply moves this channel's game."


def own_pack_id(pack: str) -> str:
    """The pack in which a server's small changes to a host's pack are kept."""
    return re.sub(r"[^a-z0-9.]+", "-", f"our-{pack}")[:50]


def with_own_changes(packs: ServerPacks, name: str) -> str:
    return own_pack_id(name) if own_pack_id(name) in packs.own else name


@dataclass(frozen=True)
class Checked:
    pack_id: str
    changes: list[str]


def check_own_pack(
    host: Library, now: Library, own: Mapping[str, bytes], file: orders.Upload
) -> Checked:
    """Check a pack with the server's others, which may extend it, and say what it changes."""
    files = {file.name: file.content}
    header = read_pack(files).header
    others = {
        pack_id: content
        for pack_id, content in own.items()
        if pack_id != header.id and pack_id in now.packs
    }
    stack = host.with_packs([*own_files(others), files]).stack(header.id)
    before = header.id if header.id in now.packs else " + ".join(header.extends)
    changes = differences(stack.schema, now.stack(before).pin(), stack.pin()) if before else []
    return Checked(header.id, changes)


async def store_own_pack(visit: Visit, packs: ServerPacks, file: orders.Upload) -> Checked:
    desk = visit.desk
    checked = await desk.workers.run(
        check_own_pack, desk.shelf.host, packs.library, packs.own, file
    )
    if checked.pack_id not in packs.own and len(packs.own) >= MAX_SERVER_PACKS:
        raise RefereeError(f"A server can have {MAX_SERVER_PACKS} packs. /pack remove makes room.")
    await desk.servers.set_pack(visit.caller.guild_id, checked.pack_id, file.content)
    return checked


def previous_version(packs: ServerPacks, pack_id: str) -> tuple[orders.Upload, ...]:
    content = packs.own.get(pack_id)
    return (orders.Upload(name=f"{pack_id}-before.yaml", content=content),) if content else ()


async def reload_packs(visit: Visit, _: orders.ReloadPacks) -> Notice:
    await visit.require_moderator()
    changes = await visit.desk.shelf.reload()
    if changes is None:
        return Notice(Sheet("No pack has changed"), is_private=True)
    lines = (*(changes or ["The files changed, but the rules didn't."]), RUNNING_GAMES)
    return Notice(Sheet("Packs reloaded", lines), is_private=True)


async def upload_pack(visit: Visit, order: orders.UploadPack) -> Notice:
    await visit.require_moderator()
    packs = await visit.packs()
    checked = await store_own_pack(visit, packs, order.file)
    how = f"Play it with /game new pack: {checked.pack_id}. {RUNNING_GAMES}"
    verb = "replaced" if checked.pack_id in packs.own else "added"
    sheet = Sheet(f"{visit.person.name} {verb} the pack {checked.pack_id}", (*checked.changes, how))
    return Notice(sheet, files=previous_version(packs, checked.pack_id))


async def remove_pack(visit: Visit, order: orders.RemovePack) -> Notice:
    await visit.require_moderator()
    packs, config = await visit.packs(), await visit.config()
    if order.pack not in packs.own:
        advice = suggestion(order.pack, packs.own)
        raise RefereeError(
            f"This server has no pack of its own called {quoted(order.pack)}. {advice}"
        )
    children = [
        pack.id for pack in packs.library.packs.values() if order.pack in pack.header.extends
    ]
    if children:
        raise RefereeError(f"{order.pack} is extended by {listed(children)}. Remove that first.")
    await visit.desk.servers.set_pack(visit.caller.guild_id, order.pack, None)
    lines = ["Running games keep their rules. The file is attached, in case you want it back."]
    if order.pack in ids_in(config.default_pack or ""):
        removed = packs.library.packs.get(order.pack)
        config.default_pack = " + ".join(removed.header.extends) if removed else None
        await visit.save_config(config)
        lines.append(f"The default pack is now {await visit.default_pack()}.")
    sheet = Sheet(f"{visit.person.name} removed the pack {order.pack}", tuple(lines))
    return Notice(sheet, files=previous_version(packs, order.pack))


async def apply_pack(visit: Visit, order: orders.ApplyPack) -> Reply:
    await visit.require_moderator()
    game, packs = await visit.live_game(), await visit.packs()
    match = game.match
    refuse_while_paused(game)
    stack = packs.stack(order.pack or with_own_changes(packs, match.pack))
    if stack.game != match.game:
        raise RefereeError(f"{stack.id} is for another game.")
    pin = stack.pin(match.choices)
    changes = tuple(differences(stack.schema, Pin.model_validate_json(game.rules), pin))
    rules = Document(pin.model_dump_json())
    if rules.hash == match.rules:
        return Notice(Sheet(f"This game already has the current {stack.id}"), is_private=True)
    if match.state and (misfits := game.play().misfits(rules.content)):
        raise RefereeError("\n".join([f"This game could not go on under {stack.id}.", *misfits]))
    if visit.approved_by is None or visit.previewed != rules.hash:
        lines = (*(changes or ["It plays the same."]), "Orders from before then can't be undone.")
        raise NeedsApproval(
            Sheet(f"Move this game to {stack.id}?", lines), [], "Apply", previewed=rules.hash
        )
    match.pack, match.rules, match.last_order, game.rules = (
        stack.id,
        rules.hash,
        None,
        rules.content,
    )
    news = Sheet(f"{visit.person.name} moved this game to {stack.id}", changes)
    return await tell_channel(visit, game, order, news, [rules])


async def configure(visit: Visit, order: orders.Configure) -> Notice:
    await visit.require_moderator()
    config = await visit.config()
    if role := order.moderator_role:
        if not visit.caller.manages_server:
            raise RefereeError(
                "Only a member who may manage the server can set the moderator role."
            )
        # Discord gives @everyone the server's own id.
        config.moderator_role = None if role.id == visit.caller.guild_id else role
    if order.default_pack:
        config.default_pack = (await visit.packs()).stack(order.default_pack).id
    await visit.save_config(config)
    role_name = config.moderator_role.name if config.moderator_role else "none"
    lines = (
        f"Default pack: {await visit.default_pack()}",
        f"Moderator role: {role_name}. Members who may manage the server always moderate.",
    )
    return Notice(Sheet("This server's settings", lines), is_private=True)
