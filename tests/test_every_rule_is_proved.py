"""Each enforced or restated rule of each shipped pack has a test that is marked as its proof."""

import ast
from pathlib import Path

import pytest

from bot.packs.model import Kind
from tests.support.packs import shipped
from tests.support.proofs import clauses_proved


def marked_proofs():
    """Read from the source, so that it makes no difference which tests were selected to run."""
    for file in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "proves":
                clause = next((ast.literal_eval(each.value) for each in node.keywords), None)
                for ref in map(ast.literal_eval, node.args):
                    (placed,) = clauses_proved(file, [ref], clause)
                    yield placed.pack, placed.clause.id, ref


@pytest.mark.parametrize("pack", shipped().packs)
def test_every_rule_has_a_proof(pack):
    clauses = (placed.clause for placed in shipped().packs[pack].clauses)
    wanted = {
        (pack, clause.id, ref)
        for clause in clauses
        if clause.kind is not Kind.REMINDER
        for ref in clause.ref or [clause.id]
    }

    assert sorted(wanted - set(marked_proofs())) == []
