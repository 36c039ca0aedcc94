from textwrap import dedent

import pytest

from bot.packs.faults import PackError
from tests.support.packs import shipped


def _files(texts):
    return [{f"{name}.yaml": dedent(text).lstrip("\n").encode()} for name, text in texts.items()]


@pytest.fixture
def load():
    """The shipped packs and some more, each given as YAML under its file's name."""
    return lambda **texts: shipped().with_packs(_files(texts))


@pytest.fixture
def faults_of(load):
    def check(**texts):
        with pytest.raises(PackError) as refusal:
            load(**texts)
        return refusal.value.faults

    return check


@pytest.fixture
def overlay(load):
    """The stack of a pack `club`, with one clause on each line."""

    def build(*clauses, extends="opr", drop="[]"):
        lines = ["id: club", f"extends: {extends}", f"drop: {drop}", "clauses:"]
        return load(club="\n".join([*lines, *(f"- {each}" for each in clauses)])).stack("club")

    return build
