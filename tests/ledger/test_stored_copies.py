"""Copies in the database: their summaries, their players, and the writes that edit them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from flask import current_app
from sqlalchemy import func, select, update

from scorekeeper import rules
from scorekeeper.ledger import merge
from scorekeeper.ledger.copy import people_in, relabelled
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.people import Person
from scorekeeper.ledger.sheet import coming_place
from scorekeeper.rules import Hand, Refused, Side
from scorekeeper.store import hands, matches, sync
from scorekeeper.store.groups import create_group, group_with_key
from scorekeeper.store.tables import Group, MatchRow, db
from scorekeeper.store.transaction import one_moment
from tests.ledger.test_merge_properties import played
from tests.support import phone_edits
from tests.support.clients import Api, scores
from tests.support.copies import WHEN, SyncClient


@pytest.fixture
def group(app):
    with app.app_context():
        yield create_group()


def bare(*points, **fields):
    sides = (Side(seats=(seat,), score=Decimal(score)) for seat, score in enumerate(points))
    return Hand(tuple(sides), **fields)


def start(group, *names, days=0, **fields):
    record = rules.Match(names or ("Ali", "Ayşe"), started=WHEN + timedelta(days=days), **fields)
    return matches.start_match(group, record)[0]


def on_a_phone(group, act):
    """The phone's requests have a database session of their own."""
    app, key = current_app._get_current_object(), group.key
    db.session.rollback()
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(lambda: act(SyncClient(app, key))).result()
    db.session.expire_all()
    return done


def now(match):
    return matches.find_match(match.group, match.id)


def edit(match, change, *arguments, **details):
    on_a_phone(match.group, lambda phone: phone.edit(match.id, change, *arguments, **details))
    return now(match)


def relieve(match, name):
    return edit(match, lambda copy: phone_edits.take_over(copy, 0, name, coming_place(copy)))


def rename(group, name, new):
    on_a_phone(group, lambda phone: phone.rename(name, new))


def merge_players(group, spare, kept):
    on_a_phone(group, lambda phone: phone.merge(spare, kept))


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    return caught.value.problems[0]


def test_the_database_always_says_what_merging_does(either_app):
    with either_app.app_context():
        group = create_group()
        for seed in range(3):
            whole = None
            for _, copy, _ in played(seed)[1]:
                people = (Person(name.encode().hex(), name) for name in people_in(copy))
                sent = relabelled(replace(copy, id=f"m{seed}"), lambda name: name.encode().hex())
                whole = merge(whole or sent, sent)
                stored = sync.receive_match(group, GroupValue(people=tuple(people)), sent)
                assert stored.copy == now(stored).copy == whole


def test_a_hands_figures_are_its_players_and_the_outcome_is_the_last_ones(group):
    match = relieve(start(group, hands=(bare(150, 0),)), "Ece")
    match, _ = hands.add_hand(match, bare(120, 0))
    summary = match.summary
    assert (match.credited_names, summary.winners, summary.totals) == (
        ["Ece", "Ayşe"],
        [0],
        [270, 0],
    )
    assert (summary.best_hand, [*map(group.value.name_of, summary.best_hand_by)]) == (150, ["Ali"])


def test_a_result_goes_back_to_the_leaver_when_an_earlier_hand_turns_out_to_have_won(group):
    match = start(group, hands=(bare(100, 0), bare(100, 0)))
    match, _ = hands.add_hand(relieve(match, "Nur"), bare(60, 0))
    assert (match.credited_names[0], match.summary.winners) == ("Nur", [0])
    match = hands.correct_hand(match, match.copy.hands[1].id, bare(160, 0))
    assert (match.credited_names[0], match.summary.winners, match.names[0]) == ("Ali", [0], "Nur")


@pytest.mark.parametrize(
    ("result", "winners", "rubik", "queries"),
    [
        ((271, 130), (0,), (1,), []),
        ((100, 259), (1,), (), ["below_target"]),
        ((90, 260, 90), (1,), (0, 2), []),
        ((180, 271, 180, 271), (1, 3), (), []),
    ],
)
def test_a_past_result_is_won_by_the_highest_total(group, result, winners, rubik, queries):
    match = start(group, *"ABCD"[: len(result)], result=tuple(map(Decimal, result)))
    standing = rules.standing(match.record)
    assert (standing.winners, standing.rubik, standing.hands) == (winners, rubik, ())
    assert [query.code for query in standing.queries] == queries
    assert (match.finished, match.summary.rubik) == (True, [*rubik])
    assert refusal(start, group, result=match.copy.result[:2], start=(1, 1)).code == "unknown_field"


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        (("260", "260"), "level_result"),
        (("10", "200", "200"), "level_result"),
        (("271", "180", "270", "180"), "partners_result"),
        (("271", "0.1"), "bad_points"),
    ],
)
def test_a_past_result_that_contradicts_itself_is_refused(result, reason):
    record = rules.Match(tuple("ABCD"[: len(result)]), result=tuple(map(Decimal, result)))
    assert refusal(rules.check_match, record).reason == reason


def test_former_names_outlive_a_renaming_and_a_merge(group):
    first = start(group, "Zeynap", "Ali", hands=(bare(1, 2),))
    relieve(first, "Can")
    start(group, "Zeynep", "Ali")
    rename(group, "Zeynap", "Zeyno")
    merge_players(group, "Zeyno", "Zeynep")
    assert now(first).record.hands[0].played_by == ((0, "Zeynep"),)
    for name in ("ZEYNAP", "zeyno"):
        assert start(group, name, "Ali").names == ("Zeynep", "Ali")
    rename(group, "Can", "Zeyno")
    assert start(group, "Zeyno", "Zeynap").names == ("Zeyno", "Zeynep")


def test_nothing_is_played_in_a_deleted_match(group):
    match = start(group, hands=(bare(1, 2, id="a"), bare(3, 4, id="b")))
    kept, gone = "a", "b"
    hands.delete_hand(match, gone)
    matches.delete_match(match)
    before = now(match).copy
    for action, *arguments in (
        (hands.add_hand, match, bare(5, 6)),
        (hands.insert_hand, match, bare(5, 6), "a"),
        (hands.correct_hand, match, kept, bare(5, 6)),
        (hands.delete_hand, match, kept),
    ):
        assert refusal(action, *arguments).code == "match_deleted"
    hands.delete_hand(match, gone)
    assert now(match).copy == before


def test_a_noted_deal_outlasts_deleting_and_restoring_the_last_hand(group):
    match = start(group, hands=(bare(1, 2, trump=rules.Card("3", "D")),))
    noted = rules.Card("K", "S")
    hand_id = match.copy.hands[0].id
    hands.delete_hand(edit(match, phone_edits.note_deal, dealer=0, trump=noted), hand_id)
    copy = edit(match, phone_edits.restore_hand, hand_id).copy
    assert (copy.next_dealer, copy.next_trump, str(copy.hands[0].trump)) == (0, noted, "3D")


def test_a_hand_that_is_undone_and_entered_again_keeps_its_deal_and_its_successor(group):
    match = start(group, hands=(bare(1, 2, id="first", trump=rules.Card("3", "D")),))
    hands.delete_hand(match, "first")
    hands.add_hand(match, bare(2, 2), after=None)
    hands.add_hand(match, bare(3, 3), after="first")
    assert [hand.trump and str(hand.trump) for hand in now(match).record.hands] == ["3D", None]


def test_an_automatic_name_follows_the_newest_match_until_one_is_chosen(group):
    start(group, "Ali Kaya", "Ayşe")
    start(group, "Eski", "Maç", days=-9)
    assert (group.name, group.value.named) == ("Ali, Ayşe", False)
    newest = start(group, "Can", "Elif", days=1)
    rename(group, "Can", "Cem")
    assert group.name == "Cem, Elif"
    matches.delete_match(newest)
    assert group.name == "Ali, Ayşe"
    on_a_phone(group, lambda phone: phone.name_group("Cuma"))
    start(group, "Can", "Elif", days=2)
    assert (group.name, group.value.named) == ("Cuma", True)


def test_summaries_of_another_version_are_rebuilt_at_start_up(make_app, own_app):
    api = Api(own_app.test_client())
    api.start(hands=[scores(260, 5)])
    with own_app.app_context():
        db.session.execute(update(MatchRow).values(summary_version=0, summary="", in_play=True))
        db.session.commit()
        used = db.session.execute(select(Group.last_used_at, Group.revision)).all()
    with (restarted := make_app()).app_context():
        assert db.session.execute(select(Group.last_used_at, Group.revision)).all() == used
    (listed,) = Api(restarted.test_client(), api.key).call("GET", "/matches").json["matches"]
    assert (listed["finished"], listed["totals"]) == (True, {"Ali": 260, "Ayşe": 5})


def test_one_moment_sees_no_later_write_and_holds_up_none(either_app):
    api, count = Api(either_app.test_client()), select(func.count(MatchRow.id))
    with either_app.app_context():
        with one_moment(group_with_key(api.key)):
            assert db.session.scalar(count) == 0
            with either_app.app_context():
                api.start()
            assert db.session.scalar(count) == 0
        assert db.session.scalar(count) == 1


def test_a_match_is_never_read_with_a_group_that_lacks_its_players(app, api):
    with app.app_context():
        group = group_with_key(api.key)
        with app.app_context():
            api.start(["Ece", "Oya"], id="m")
        assert matches.find_match(group, "m").names == ("Ece", "Oya")
