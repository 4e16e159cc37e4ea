import pytest

from scorekeeper.ledger import merge
from scorekeeper.ledger.wire import write_copy
from tests.support.phone_edits import loaded


@pytest.fixture
def script(node):
    """Calls an edit of the script's on a copy."""

    def call(module, name, copy, *arguments):
        return loaded(node.call(f"ledger/{module}", name, write_copy(copy), *arguments))

    return call


@pytest.fixture
def meet(script):
    """The two copies together, which is the same in either order and either language."""

    def met(a, b):
        merged = merge(a, b)
        assert merged == script("merge", "merge", a, write_copy(b))
        assert merge(b, a) == merged
        assert merge(merged, a) == merge(merged, b) == merged
        return merged

    return met
