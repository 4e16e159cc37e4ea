"""The one rule that finds a match held under two ids."""

from datetime import date
from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.ledger.doubles import double_key

EVENING = date(2026, 3, 1)
TOTALS = st.lists(
    st.tuples(
        st.text("abAB01-_", min_size=1, max_size=4),
        st.integers(-40_000, 40_000).map(lambda quarters: quarters * Decimal("0.25")),
    ),
    min_size=2,
    max_size=4,
)


def key(evening=EVENING, **totals):
    return double_key(evening, [(player, Decimal(total)) for player, total in totals.items()])


def test_neither_the_seats_nor_the_spelling_of_a_total_matter():
    assert key(ali="270", can="99.5") == key(can="99.50", ali="2.7E+2")


def test_the_evening_the_players_and_whose_total_is_whose_all_matter():
    keys = {
        key(ali=270, can=99),
        key(date(2026, 3, 2), ali=270, can=99),
        key(ali=270, ece=99),
        key(ali=99, can=270),
        key(ali=270, can="99.25"),
    }
    assert len(keys) == 5


@given(totals=TOTALS)
def test_a_phone_has_the_same_rule(node, totals):
    on_a_phone = node.call("ledger/doubles", "doubleKey", EVENING.isoformat(), totals)
    assert on_a_phone == double_key(EVENING, totals)
