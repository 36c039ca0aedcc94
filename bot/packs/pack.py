"""One pack, as its files state it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import JsonValue, ValidationError

from bot.packs.faults import Fault, KeyPath, PackError, problems_in
from bot.packs.model import Chapter, Clause, Header, PackSchema
from bot.packs.strict import PackModel
from bot.packs.yaml_reader import Document, read_yaml
from bot.wording import quoted, suggestion

M = TypeVar("M", bound=PackModel)

PackFiles = Mapping[str, bytes]
"""A pack's files by name. The first holds its header."""


@dataclass(frozen=True)
class Placed:
    """A clause, with the pack and the place that it comes from."""

    clause: Clause
    pack: str
    document: Document
    index: int

    def fault(self, path: KeyPath, message: str) -> Fault:
        return self.document.fault(("clauses", self.index, *path), message)


@dataclass
class Pack:
    header: Header
    documents: list[Document]
    faults: list[Fault]
    clauses: list[Placed] = field(default_factory=list)
    unreadable_ids: set[str] = field(default_factory=set)

    @property
    def id(self) -> str:
        return self.header.id

    def fault(self, path: KeyPath, message: str) -> Fault:
        return self.documents[0].fault(path, message)


def read_pack(files: PackFiles) -> Pack:
    """Read the header. The clauses wait for `read_clauses`, as their schema depends on it."""
    documents, faults = [], []
    for name, content in files.items():
        try:
            documents.append(read_yaml(name, content))
        except PackError as error:
            faults += error.faults
    if faults:
        raise PackError(faults)
    faults = [fault for document in documents for fault in document.faults]
    first, *chapters = documents
    for chapter in chapters:
        _validated(Chapter, chapter.data, chapter, (), faults)
    header = _validated(Header, first.data, first, (), faults) or _salvaged_header(first)
    if header is None:
        raise PackError(faults)
    return Pack(header, documents, faults)


def read_clauses(pack: Pack, schema: PackSchema) -> None:
    """Keep each sound clause, and note the faults of the rest."""
    for document in pack.documents:
        for index, data in enumerate(_clause_data(document)):
            clause = _validated(schema.clause, data, document, ("clauses", index), pack.faults)
            if clause is not None:
                _add_clause(pack, Placed(clause, pack.id, document, index), schema)
            elif isinstance(data, dict):
                pack.unreadable_ids.add(str(data.get("id")))


def _add_clause(pack: Pack, placed: Placed, schema: PackSchema) -> None:
    if any(earlier.clause.id == placed.clause.id for earlier in pack.clauses):
        message = f"This pack already has a clause {quoted(placed.clause.id)}. Rename one."
        pack.faults.append(placed.fault(("id",), message))
    for moment in placed.clause.shown_at:
        if moment not in schema.moments:
            message = f"{quoted(moment)} is not a moment. {suggestion(moment, schema.moments)}"
            pack.faults.append(placed.fault(("shown_at",), message))
    pack.clauses.append(placed)


def _clause_data(document: Document) -> list[JsonValue]:
    clauses = document.data.get("clauses") if isinstance(document.data, dict) else None
    if clauses is None:
        return []
    return clauses if isinstance(clauses, list) else [clauses]


def _salvaged_header(document: Document) -> Header | None:
    """Enough of a faulty header to go on and check the clauses too."""
    if not isinstance(document.data, dict):
        return None
    essentials = {key: document.data.get(key) for key in ("id", "extends", "game")}
    if not essentials["extends"] and not essentials["game"]:
        return None
    return _validated(Header, essentials, document, (), [])


def _validated(
    model: type[M], data: JsonValue, document: Document, at: KeyPath, faults: list[Fault]
) -> M | None:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults += [document.fault((*at, *path), message) for path, message in problems_in(error)]
        return None
