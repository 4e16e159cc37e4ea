"""With no signal, the new-match form must read what is typed as the server later will."""

from datetime import UTC, datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from werkzeug.datastructures import MultiDict

from scorekeeper.rules import STANDARD, Refused, find_name
from scorekeeper.web.assets import version
from scorekeeper.web.client_state import rules_state
from scorekeeper.web.forms.new_match import NewMatchForm

KNOWN = ["Sila", "Sıla", "Ali", "Işık", "Weiß"]
NAMES = [*KNOWN, "SILA", "SİLA", "ALI", "ALİ", " ışık", "WEISS", "Ayşe", "AYS\u0327E ", "Can  Ak"]
PASTED = ["\u200b", "\u202aAli\u202c", "\ufeffCan\u00a0Ak", "\u200dİpek", "ipek", "👩\u200d🌾"]
TOTALS = ["0", "12,5", " 12½", "−30", "259¾", "260", "1,1", "-10000", "x", " "]

READ = """async ([module, fields, group]) => {
  const { form, readForm } = await import(module);
  for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
  try {
    const { players, start, dealer } = readForm(group);
    return { players, start, dealer };
  } catch (refusal) {
    if (refusal instanceof RangeError) return null;
    throw refusal;
  }
}"""


@pytest.fixture
def read_on_phone(new_phone):
    page = new_phone().go("/offline").page
    module = f"/assets/{version()}/js/new-match.js"
    group = {"players": KNOWN, "rules": rules_state(STANDARD)}
    return lambda fields: page.evaluate(READ, [module, fields, group])


def read_on_server(fields):
    try:
        match = NewMatchForm(MultiDict(fields)).read(STANDARD, datetime.now(UTC))
    except Refused:
        return None
    players = [
        name if (index := find_name(name, KNOWN)) is None else KNOWN[index]
        for name in match.players
    ]
    if len(set(players)) < len(players):
        return None
    start = [float(total) for total in match.starting_totals]
    return {"players": players, "start": start, "dealer": match.first_dealer}


@settings(max_examples=300)
@given(
    names=st.tuples(*[st.sampled_from([*NAMES, *PASTED, *[""] * 6])] * 4),
    totals=st.dictionaries(st.integers(0, 3), st.sampled_from(TOTALS), max_size=2),
    dealer=st.integers(0, 3),
)
@example(names=("SILA", "WEISS", "", ""), totals={}, dealer=1)
@example(names=("Ali", "\u202aAli\u202c", "", ""), totals={}, dealer=0)
def test_both_seat_the_same_players_or_both_refuse(read_on_phone, names, totals, dealer):
    fields = {"dealer": str(dealer)}
    for seat, name in enumerate(names):
        fields |= {f"player-{seat}": name, f"start-{seat}": totals.get(seat, "")}
    assert read_on_phone(fields) == read_on_server(fields)
