"""/pack set, drop and note: small changes that write the server's own pack."""

from dataclasses import dataclass

from pydantic import JsonValue

from bot.engine.names import Named, pick
from bot.engine.reports import Sheet
from bot.errors import RefereeError
from bot.packs.diff import setting_title, setting_value, shown
from bot.packs.editing import Draft, slug, typed_value
from bot.packs.faults import PackError
from bot.packs.layers import Stack
from bot.packs.library import ids_in
from bot.packs.values import choices_at, choices_of, inner_values, settable_values, setting_key
from bot.service import orders
from bot.service.desk import Visit
from bot.service.moderation import (
    RUNNING_GAMES,
    own_pack_id,
    previous_version,
    store_own_pack,
    with_own_changes,
)
from bot.service.replies import Notice
from bot.service.rulebooks import Rules
from bot.service.shelf import ServerPacks
from bot.wording import listed, shortened


@dataclass(frozen=True)
class Setting:
    key: str
    title: str
    value: JsonValue
    shown: str

    @property
    def named(self) -> Named:
        return Named(self.key, f"{self.title}, now {self.shown}", aliases=(self.title,))


@dataclass(frozen=True)
class Workbench:
    """The rules that a small change starts from, and the server's pack that it goes into."""

    packs: ServerPacks
    stack: Stack

    @classmethod
    async def of(cls, visit: Visit, pack: str) -> "Workbench":
        packs = await visit.packs()
        name = packs.stack(pack or await visit.channel_pack()).id
        return cls(packs, packs.stack(with_own_changes(packs, name)))

    @property
    def is_new(self) -> bool:
        return self.stack.id not in self.packs.own

    def draft(self) -> Draft:
        if self.is_new:
            return Draft.blank(own_pack_id(self.stack.id), ids_in(self.stack.id))
        return Draft.read(self.packs.own[self.stack.id])

    def settings(self) -> list[Setting]:
        rules, schema = Rules.of(self.stack.pin()), self.stack.schema
        settings = [
            Setting(key, setting_title(schema, key), value, setting_value(schema, key, value))
            for key, value in rules.pin.settings.items()
            if not isinstance(value, dict)
        ]
        for clause in rules.clauses:
            values = dict(inner_values(clause))
            for key, place in settable_values([clause]).items():
                words = (
                    key.replace("_", " ") if key != place.key else place.path[-1].replace("_", " ")
                )
                settings.append(
                    Setting(key, f"{clause.heading}: {words}", values[place], shown(values[place]))
                )
        return settings

    def setting(self, text: str) -> Setting:
        settings = {each.key: each for each in self.settings()}
        key = setting_key(text.partition(",")[0].strip())
        return (
            settings.get(key)
            or settings[pick(text, [each.named for each in settings.values()]).name]
        )

    def choices_for(self, setting: Setting) -> list[JsonValue]:
        """Its possible values, if they are few."""
        clauses = {placed.clause.id: placed.clause for placed in self.stack.clauses}
        if place := settable_values(clauses.values()).get(setting.key):
            return choices_at(clauses[place.clause], place.path)
        return choices_of(self.stack.schema.settings, setting.key)

    def clauses(self, dropped: bool = False) -> list[Named]:
        if dropped:
            return [Named(str(clause_id)) for clause_id in self.draft().drops]
        clauses = (placed.clause for placed in reversed(self.stack.clauses))
        return [Named(each.id, each.heading, aliases=(each.heading,)) for each in clauses]


async def set_value(visit: Visit, order: orders.SetValue) -> Notice:
    await visit.require_moderator()
    bench = await Workbench.of(visit, order.pack)
    setting, draft = bench.setting(order.setting), bench.draft()
    title = shortened(f"House rule on {setting.title}", 60)
    draft.put(
        {
            "id": f"set-{slug(setting.key)}",
            "title": title,
            "set": {setting.key: typed_value(order.value)},
        }
    )
    return await _save(visit, bench, draft)


async def drop_clause(visit: Visit, order: orders.DropClause) -> Notice:
    await visit.require_moderator()
    bench = await Workbench.of(visit, order.pack)
    clause_id, draft = pick(order.clause, bench.clauses(order.restore)).name, bench.draft()
    if order.restore:
        draft.drops.remove(clause_id)
        return await _save(visit, bench, draft)
    dependents = [clause.heading for clause in bench.stack.falls_with(clause_id)]
    is_own = draft.remove(clause_id)
    if not is_own:
        draft.drops.append(clause_id)
    notes = [f"{listed(dependents)} needed it, and went with it."] if dependents else []
    return await _save(visit, bench, draft, notes, keep_copy=is_own)


async def add_note(visit: Visit, order: orders.AddNote) -> Notice:
    await visit.require_moderator()
    bench = await Workbench.of(visit, order.pack)
    moment, draft = (
        pick(order.moment, list(map(Named, bench.stack.schema.moments))).name,
        bench.draft(),
    )
    note_id = draft.free_id("note", {placed.clause.id for placed in bench.stack.clauses})
    draft.put({"id": note_id, "kind": "reminder", "shown_at": str(moment), "summary": order.text})
    return await _save(visit, bench, draft, [f"Rulings show it at: {moment.replace('_', ' ')}."])


async def _save(
    visit: Visit,
    bench: Workbench,
    draft: Draft,
    notes: list[str] | None = None,
    keep_copy: bool = False,
) -> Notice:
    file = orders.Upload(name="the change", content=draft.content())
    try:
        checked = await store_own_pack(visit, bench.packs, file)
    except PackError as error:
        # Lines of a file that the moderator never saw would only confuse.
        causes = dict.fromkeys(fault.message for fault in error.faults)
        raise RefereeError("\n".join(["That change was not made.", *causes])) from None
    lines = [*(checked.changes or ["The rules play as they did."]), *(notes or [])]
    config = await visit.config()
    if bench.is_new and config.default_pack in (None, bench.stack.id):
        config.default_pack = checked.pack_id
        await visit.save_config(config)
    is_default = config.default_pack == checked.pack_id
    lines.append(
        "New games use it." if is_default else f"Play it with /game new pack: {checked.pack_id}."
    )
    lines.append(RUNNING_GAMES)
    # Rewriting the YAML loses its comments.
    keep_copy |= b"#" in bench.packs.own.get(checked.pack_id, b"")
    files = previous_version(bench.packs, checked.pack_id) if keep_copy else ()
    return Notice(
        Sheet(f"{visit.person.name} changed the pack {checked.pack_id}", tuple(lines)), files=files
    )
