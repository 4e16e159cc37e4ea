"""A file and a held copy: an older file undoes nothing, a later one is taken, and both are kept."""

from random import Random

import pytest

from scorekeeper.formats.catch_up import differs
from scorekeeper.ledger import merge, sheet_of
from scorekeeper.ledger.order import play_of
from scorekeeper.ledger.twins import plays_of
from tests.formats import stories
from tests.formats.stories import PLAYING, begin, caught_up, export, go_on, read

KINDS = [export, stories.match_file, stories.without_ids]
RELEASED = (stories.save, stories.save, stories.correct, stories.delete)
SEEDS = [*range(60), 343]


def sheet(copy):
    return [play_of(hand.sides) for hand in sheet_of(copy).hands]


def pairs(steps=stories.ANYTHING, then=None):
    """A match, and the same one later."""
    for seed in SEEDS:
        random = Random(seed)
        earlier = go_on(random, begin(random), steps)
        yield random, earlier, go_on(random, earlier, then or steps)


def test_an_export_holds_the_whole_copy():
    for _, _, copy in pairs():
        assert read(export(copy)) == (copy, set())


def test_an_export_lists_a_trump_that_only_the_second_phone_noted():
    noted = set()
    for _, _, copy in pairs((stories.twin,)):
        trumps = [hand.trump and str(hand.trump) for hand in sheet_of(copy).hands]
        assert [hand.get("trump") for hand in export(copy)["matches"][0]["hands"]] == trumps
        noted.update(trumps)
    assert noted == {None, "3D", "KS"}


def test_a_match_that_was_only_played_and_corrected_needs_no_merge_data():
    for _, _, copy in pairs((stories.save, stories.correct)):
        assert export(copy)["matches"][0].get("history", {}).keys() <= {"corrections"}


@pytest.mark.parametrize("kind", KINDS)
def test_an_older_file_undoes_nothing(kind):
    for _, earlier, later in pairs():
        for copy in (earlier, later):
            assert not differs(later, caught_up(later, kind(copy)))


def test_a_released_export_undoes_nothing_and_a_later_one_is_taken():
    for random, earlier, later in pairs(RELEASED):
        mended = go_on(random, later)
        assert not differs(mended, caught_up(mended, stories.as_released(earlier)))
        assert sheet(caught_up(earlier, stories.as_released(later))) == sheet(later)


def test_a_later_export_gives_its_own_copy():
    for _, earlier, later in pairs():
        assert not differs(later, caught_up(earlier, export(later)))


def test_exports_that_have_both_moved_on_merge_as_two_phones_do():
    for random, earlier, ours in pairs(then=PLAYING):
        theirs = stories.note(random, go_on(random, earlier, PLAYING))
        assert sheet(caught_up(ours, export(theirs))) == sheet(merge(ours, theirs))


def test_a_later_match_file_brings_new_inserted_and_corrected_hands():
    for _, earlier, later in pairs(then=PLAYING):
        assert sheet(caught_up(earlier, stories.match_file(later))) == sheet(later)


def test_a_later_file_with_no_ids_brings_new_and_inserted_hands():
    for _, earlier, later in pairs(then=(stories.save, stories.insert)):
        assert sheet(caught_up(earlier, stories.without_ids(later))) == sheet(later)


def test_an_export_follows_a_match_file_although_that_lost_the_places():
    for _, earlier, later in pairs(PLAYING):
        held, _ = read(stories.match_file(earlier))
        assert sheet(caught_up(held, export(later))) == sheet(later)


@pytest.mark.parametrize("kind", KINDS)
def test_where_both_have_moved_on_both_are_kept_and_a_second_time_adds_nothing(kind):
    steps = (*PLAYING, stories.delete, stories.restore, stories.clash, stories.note)
    for random, earlier, ours in pairs(then=steps):
        theirs = go_on(random, earlier, steps)
        merged = caught_up(ours, kind(theirs))
        said = {play for hand in merged.hands for play in plays_of(hand)}
        assert said >= {*sheet(ours), *sheet(theirs)}
        assert not differs(merged, caught_up(merged, kind(theirs)))
        assert read(export(merged))[0] == merged
