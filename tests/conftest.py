import pytest

from tests.support.club import club_at
from tests.support.opr import ReachedWording, Skirmish
from tests.support.packs import pinned, shipped
from tests.support.proofs import Variant, variants_of


def pytest_generate_tests(metafunc):
    if markers := list(metafunc.definition.iter_markers("proves")):
        assert "variant" in metafunc.fixturenames, "a proof must build its game with `battle`"
        metafunc.parametrize("variant", variants_of(markers), ids=str)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    variant = pyfuncitem.funcargs.get("variant")
    if variant is None or variant.without is None:
        return (yield)
    try:
        yield
    except AssertionError:
        return True
    except ReachedWording:
        pass
    pytest.fail(f"State, dice and legality are the same {variant}, so this doesn't prove it.")


@pytest.fixture
def variant():
    return Variant()


@pytest.fixture
def battle(variant):
    """Builds a `Skirmish`, in round 1 unless `deploying`. `clauses` adds to the pack, as YAML."""

    def build(
        red, blue, pack="opr", *, scenario=None, without=(), clauses="[]", deploying=False, **rest
    ):
        if variant.on_base_of:
            pack = " + ".join(shipped().packs[variant.on_base_of].header.extends)
        drop = (variant.without,) if variant.without else ()
        try:
            rules = pinned(pack, scenario, tuple(without), drop, clauses)
        except AssertionError as error:
            raise RuntimeError("A pack that fails to load proves nothing.") from error
        skirmish = Skirmish(red, blue, rules, may_read_words=not drop, **rest)
        if not deploying:
            skirmish.begin()
        return skirmish

    return build


@pytest.fixture
async def club(tmp_path):
    async with club_at(tmp_path / "referee.db") as club:
        yield club
