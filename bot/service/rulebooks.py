"""/rule, and the /pack commands that only look."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pydantic import JsonValue

from bot.engine.names import Named, pick
from bot.engine.reports import Section, Sheet
from bot.errors import RefereeError
from bot.games import GAMES, SCHEMAS
from bot.packs.diff import differences, setting_title, setting_value, shown
from bot.packs.layers import Stack
from bot.packs.library import HEADER_FILE
from bot.packs.model import Clause, Kind, PackSchema, Pin, Switch
from bot.packs.values import inner_values, settable_values, setting_key
from bot.service import orders
from bot.service.desk import Visit
from bot.service.replies import Notice
from bot.wording import counted, folded, listed

_MOST_FILES = 10


@dataclass(frozen=True)
class Rules:
    """A pin, read with its game's schema."""

    pin: Pin
    schema: PackSchema
    clauses: list[Clause]

    @classmethod
    def of(cls, pin: Pin) -> "Rules":
        return cls(pin, SCHEMAS[pin.game], SCHEMAS[pin.game].clauses_of(pin))

    def names(self) -> list[Named]:
        return list(
            {
                each.heading: Named(each.heading, aliases=(each.id,)) for each in self.clauses
            }.values()
        )

    def called(self, name: str) -> Clause | None:
        """The latest clause of that name, as it is the one in force."""
        by_heading = [each for each in self.clauses if folded(each.heading) == folded(name)]
        found = by_heading or [each for each in self.clauses if each.is_called(name)]
        return found[-1] if found else None

    def page(self, clause: Clause) -> Sheet:
        pack = self.pin.clauses[self.clauses.index(clause)].pack
        sections = {
            "Our reading": [clause.reading],
            "In force": [*self.schema.describe(clause), *self._values_in_force(clause)],
            "From": [", ".join([pack, *clause.ref])],
        }
        if clause.kind is Kind.REMINDER:
            sections["In force"] = ["Only a reminder: the players apply it."]
        filled = (Section(title, tuple(lines)) for title, lines in sections.items() if any(lines))
        return Sheet(clause.heading, tuple(filter(None, [clause.summary])), tuple(filled))

    def _values_in_force(self, clause: Clause) -> Iterator[str]:
        for key in map(setting_key, clause.set):
            if key in self.pin.settings:
                value = setting_value(self.schema, key, self.pin.settings[key])
                yield f"{setting_title(self.schema, key)}: {value}"
        values = dict(inner_values(clause))
        for name, place in settable_values([clause]).items():
            if name != place.key:
                yield f"{name.replace('_', ' ')}: {shown(values[place])}"


@lru_cache(maxsize=16)
def _pinned(rules: str) -> Rules:
    return Rules.of(Pin.model_validate_json(rules))


async def rules_here(visit: Visit) -> Rules:
    """The running game's own rules, or else those that a new game would have."""
    if game := await visit.game_in_progress():
        return _pinned(game.rules)
    return Rules.of((await visit.packs()).stack(await visit.default_pack()).pin())


async def listed_rules(visit: Visit) -> dict[str, str]:
    game = await visit.game_in_progress()
    return dict(game.play().listed_rules()) if game and game.match.state else {}


async def show_rule(visit: Visit, order: orders.ShowRule) -> Notice:
    rules, texts = await rules_here(visit), await listed_rules(visit)
    name = order.name.partition("(")[0].strip() or order.name
    if rules.called(name) is None:
        unknown = [Named(each) for each in texts if rules.called(each) is None]
        name = pick(name, [*rules.names(), *unknown]).name
    clause = rules.called(name)
    sheet = rules.page(clause) if clause else Sheet(name, ("Only a reminder: the pack lacks it.",))
    if text := next((text for each, text in texts.items() if folded(each) == folded(name)), None):
        sheet = Sheet(
            sheet.title, sheet.lines, (*sheet.sections, Section("The list says", (text,)))
        )
    return Notice(sheet, is_private=True)


async def list_packs(visit: Visit, _: orders.ListPacks) -> Notice:
    packs, default = await visit.packs(), await visit.default_pack()

    def line(pack_id: str) -> str:
        header = packs.library.packs[pack_id].header
        words = header.title or f"extends {listed(header.extends)}"
        return f"{pack_id}: {words}{' (the default)' if pack_id == default else ''}"

    hosts = tuple(line(each) for each in visit.desk.shelf.host.packs if each in packs.library.packs)
    own = tuple(
        f"{each}: no longer loads" if each in packs.broken else line(each) for each in packs.own
    )
    sections = [Section("The host's", hosts), *([Section("This server's", own)] if own else [])]
    hint = "Packs of one game can be combined: join their ids with +."
    return Notice(Sheet("Rule packs", (hint,), tuple(sections)), is_private=True)


def pack_sheet(stack: Stack) -> Sheet:
    lines = [f"{GAMES[stack.game].title}, {counted(len(stack.clauses), 'clause')}."]
    sections = []
    for title, switch in (("Scenarios", Switch.SCENARIO), ("Optional rules", Switch.OPTION)):
        if clauses := stack.switches(switch):
            sections.append(Section(title, (", ".join(clause.heading for clause in clauses),)))
    for pack in reversed(stack.packs):
        own = ", ".join(placed.clause.heading for placed in stack.clauses if placed.pack == pack.id)
        dropped = f"Drops {listed(pack.header.drop)}." if pack.header.drop else ""
        parts = (pack.header.credits, dropped, own)
        sections.append(Section(f"From {pack.id}", tuple(filter(None, parts)) or ("Nothing.",)))
    return Sheet(stack.packs[-1].header.title or stack.id, tuple(lines), tuple(sections))


def pack_outline(stack: Stack) -> dict[str, JsonValue]:
    """What `referee pack show --json` prints."""
    parents: list[JsonValue] = list(stack.packs[-1].header.extends)
    clauses: list[JsonValue] = [
        {
            "id": placed.clause.id,
            "ref": list(placed.clause.ref),
            "title": placed.clause.heading,
            "kind": placed.clause.kind.value,
            "pack": placed.pack,
            "summary": placed.clause.summary,
            "reading": placed.clause.reading,
        }
        for placed in stack.clauses
    ]
    extends = parents if len(parents) > 1 else next(iter(parents), None)
    return {"id": stack.id, "game": stack.game, "extends": extends, "clauses": clauses}


async def show_pack(visit: Visit, order: orders.ShowPack) -> Notice:
    stack = (await visit.packs()).stack(order.pack or await visit.channel_pack())
    return Notice(pack_sheet(stack), is_private=True)


def diff_sheet(old: Stack, new: Stack) -> Sheet:
    if old.game != new.game:
        raise RefereeError(f"{old.id} and {new.id} are for different games.")
    changes = differences(new.schema, old.pin(), new.pin())
    return Sheet(f"From {old.id} to {new.id}", tuple(changes) or ("They play the same.",))


async def diff_packs(visit: Visit, order: orders.DiffPacks) -> Notice:
    packs = await visit.packs()
    new = packs.stack(order.pack)
    against = order.against or " + ".join(new.packs[-1].header.extends)
    if not against:
        raise RefereeError(f"{new.id} extends no pack. Name one to compare it with in “against”.")
    return Notice(diff_sheet(packs.stack(against), new), is_private=True)


async def download_pack(visit: Visit, order: orders.DownloadPack) -> Notice:
    packs = await visit.packs()
    if order.pack in packs.own:
        files = {f"{order.pack}.yaml": packs.own[order.pack]}
    else:
        first = packs.stack(order.pack).packs[-1].documents[0].file
        found = (each for each in visit.desk.shelf.host_files if first in each)
        files = dict(next(found, {}))
    if not 0 < len(files) <= _MOST_FILES:
        raise RefereeError(f"Name one pack, of at most {_MOST_FILES} files.")
    uploads = tuple(
        orders.Upload(name=name.rpartition("/")[2], content=data) for name, data in files.items()
    )
    note = (f"It is a folder, which begins with {HEADER_FILE}.",) if len(files) > 1 else ()
    return Notice(Sheet(order.pack, note), files=uploads, is_private=True)
