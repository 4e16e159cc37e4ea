"""Copies in the database: their summaries, their players, and the actions that edit them."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from flask import current_app
from sqlalchemy import MetaData, create_engine, func, select, update

from scorekeeper import rules
from scorekeeper.actions import hands, matches
from scorekeeper.actions.copies import copy_of
from scorekeeper.actions.groups import create_group
from scorekeeper.actions.transaction import one_moment
from scorekeeper.ledger import edits, reconcile
from scorekeeper.ledger.seating import take_over
from scorekeeper.ledger.sheet import coming_place
from scorekeeper.ledger.wire import read_copy, write_copy
from scorekeeper.models import Group, Match, Player, Seat, db
from scorekeeper.rules import Hand, Refused, Side
from scorekeeper.storage import database
from scorekeeper.web.client_state import page_copy
from tests.ledger.test_merge_properties import played
from tests.support.clients import Api, scores
from tests.support.copies import WHEN, SyncClient

RELEASE = Path(__file__).parents[1] / "storage/releases/1.0.0"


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


def receive_copy(group, document):
    return read_copy(on_a_phone(group, lambda phone: phone.save(document)))


def edit(match, change):
    receive_copy(match.group, write_copy(change(copy_of(match))))


def relieve(match, name):
    edit(match, lambda copy: take_over(copy, 0, name, coming_place(copy)))


def rename(group, name, new):
    on_a_phone(group, lambda phone: phone.rename(name, new))


def merge(group, spare, kept):
    on_a_phone(group, lambda phone: phone.merge(spare, kept))


def player(group, name):
    return next(found for found in group.players if found.name == name)


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as caught:
        action(*arguments, **options)
    return caught.value.problems[0]


def test_the_rows_always_say_what_merging_does(make_app, database_url):
    with make_app(DATABASE_URL=database_url).app_context():
        group = create_group()
        for seed in range(3):
            whole = None
            for _, copy, _ in played(seed)[1]:
                sent = replace(copy, id=f"m{seed}")
                whole = reconcile(whole or sent, sent)
                assert receive_copy(group, write_copy(sent)) == whole
                db.session.expire_all()
                assert copy_of(matches.find_match(group, sent.id)) == whole


def test_a_hands_figures_are_its_players_and_the_outcome_is_the_last_ones(group):
    twos = Side(seats=(0,), dirty_twos=1, table=Decimal(20))
    match = start(group, hands=(Hand((twos, Side(seats=(1,), never_opened=True))),))
    relieve(match, "Ece")
    hands.add_hand(match, bare(150, 0))
    db.session.expire_all()
    holder, _, leaver = match.parts
    assert (holder.player.name, holder.won, holder.total) == ("Ece", 1, 270)
    assert (holder.hands, holder.points, holder.best_hand_number, holder.dirty_twos) == (
        1,
        150,
        2,
        0,
    )
    assert (leaver.player.name, leaver.hands, leaver.points, leaver.dirty_twos) == (
        "Ali",
        1,
        120,
        1,
    )
    assert match.twos_canastas[0]["players"] == [leaver.player_id]
    relieve(match, "Ali")
    assert [(part.player.name, part.points) for part in match.parts[::2]] == [
        ("Ali", 120),
        ("Ece", 150),
    ]


def test_a_result_goes_back_to_the_leaver_when_an_earlier_hand_turns_out_to_have_won(group):
    match = start(group, hands=(bare(100, 0), bare(100, 0)))
    relieve(match, "Nur")
    hands.add_hand(match, bare(60, 0))
    ali, nur = player(group, "Ali").id, player(group, "Nur").id
    assert (match.seats[0].credited_id, match.winners) == (nur, str(nur))
    hands.correct_hand(match, match.hands[1], bare(160, 0))
    assert (match.seats[0].credited_id, match.seats[0].won, match.winners) == (ali, 1, str(ali))
    assert (match.seats[0].player_id, match.seats[0].hands) == (nur, 0)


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
    standing = rules.standing(match.record())
    assert (standing.winners, standing.rubik, standing.hands) == (winners, rubik, ())
    assert [query.code for query in standing.queries] == queries
    assert (match.finished, match.hand_count, match.rubiks) == (True, 0, len(rubik))
    assert refusal(start, group, result=match.result[:2], start=(1, 1)).code == "unknown_field"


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
    spare_id, revision = player(group, "Zeyno").id, first.revision
    merge(group, "Zeyno", "Zeynep")
    assert first.record().hands[0].played_by == ((0, "Zeynep"),)
    assert first.revision > revision
    for name in ("ZEYNAP", "zeyno"):
        assert start(group, name, "Ali").names == ("Zeynep", "Ali")
    rename(group, "Can", "Zeyno")
    assert start(group, "Zeyno", "Zeynap").names == ("Zeyno", "Zeynep")
    assert spare_id not in [found.id for found in group.players]


def test_a_merged_players_id_is_never_given_out_again(group):
    start(group)
    spare = start(group, "Ali", "Ayse").seats[1].player
    spare_id = spare.id
    merge(group, "Ayse", "Ayşe")
    assert start(group, "Ali", "Can").seats[1].player_id > spare_id


def test_nothing_is_played_in_a_deleted_match(group):
    match = start(group, hands=(bare(1, 2, id="a"), bare(3, 4, id="b")))
    kept, gone = match.hands
    hands.delete_hand(match, gone)
    matches.set_deleted(match, True)
    before = copy_of(match)
    for action, *arguments in (
        (hands.add_hand, match, bare(5, 6)),
        (hands.insert_hand, match, bare(5, 6), "a"),
        (hands.correct_hand, match, kept, bare(5, 6)),
        (hands.delete_hand, match, kept),
    ):
        assert refusal(action, *arguments).code == "match_deleted"
    hands.delete_hand(match, gone)
    assert copy_of(match) == before


def test_a_noted_deal_outlasts_deleting_and_restoring_the_last_hand(group):
    match = start(group, hands=(bare(1, 2, trump=rules.Card("3", "D")),))
    noted = rules.Card("K", "S")
    edit(match, lambda copy: edits.note_deal(copy, dealer=0, trump=noted))
    hands.delete_hand(match, row := match.hands[0])
    edit(match, lambda copy: edits.restore_hand(copy, row.public_id))
    assert (match.next_dealer, match.next_trump, str(row.trump)) == (0, noted, "3D")


def test_a_hand_that_is_undone_and_entered_again_keeps_its_deal_and_its_successor(group):
    match = start(group, hands=(bare(1, 2, id="first", trump=rules.Card("3", "D")),))
    hands.delete_hand(match, match.hands[0])
    hands.add_hand(match, bare(2, 2), after=None)
    hands.add_hand(match, bare(3, 3), after="first")
    assert [row.trump and str(row.trump) for row in match.hands] == ["3D", None]


def test_an_automatic_name_follows_the_newest_match_until_one_is_chosen(group):
    start(group, "Ali Kaya", "Ayşe")
    start(group, "Eski", "Maç", days=-9)
    assert (group.name, group.named) == ("Ali, Ayşe", False)
    newest = start(group, "Can", "Elif", days=1)
    rename(group, "Can", "Cem")
    assert group.name == "Cem, Elif"
    matches.set_deleted(newest, True)
    assert group.name == "Ali, Ayşe"
    on_a_phone(group, lambda phone: phone.name_group("Cuma"))
    start(group, "Can", "Elif", days=2)
    assert (group.name, group.named) == ("Cuma", True)


def test_summaries_of_another_version_are_rebuilt_at_start_up(make_app, app, api):
    api.start(hands=[scores(260, 5)])
    with app.app_context():
        db.session.execute(update(Match).values(summary_version=0, finished=False))
        db.session.execute(update(Seat).values(total=Decimal(0)))
        db.session.commit()
        used = db.session.execute(select(Group.last_used_at, Group.revision)).all()
    with (restarted := make_app()).app_context():
        assert db.session.execute(select(Group.last_used_at, Group.revision)).all() == used
    (listed,) = Api(restarted.test_client(), api.key).call("GET", "/matches").json["matches"]
    assert (listed["finished"], listed["totals"]) == (True, {"Ali": 260, "Ayşe": 5})


def test_one_moment_sees_no_later_write_and_holds_up_none(make_app, database_url):
    app = make_app(DATABASE_URL=database_url)
    api, count = Api(app.test_client()), select(func.count(Match.id))
    with app.app_context():
        with one_moment():
            assert db.session.scalar(count) == 0
            with app.app_context():
                api.start()
            assert db.session.scalar(count) == 0
        assert db.session.scalar(count) == 1


def test_a_page_carries_no_copy_that_changed_while_it_was_read(app, api):
    api.start(id="m")
    with app.app_context():
        match = db.session.scalar(select(Match))
        with app.app_context():
            api.add("m", scores(1, 2))
        assert page_copy(match) is None
        db.session.expire_all()
        assert len(page_copy(match)["copy"]["hands"]) == 1


def test_the_released_database_opens_whole_as_copies(make_app, database_url, tmp_path):
    url = database.database_url(database_url, tmp_path / "data")
    (tmp_path / "data").mkdir()
    _install_release(url, tmp_path)
    app = make_app(DATABASE_URL=database_url)
    facts = json.loads((RELEASE / "standings.json").read_bytes())
    export = json.loads((RELEASE / "export.json").read_bytes())
    api = Api(app.test_client(), facts["key"])
    for part in ("matches", "deleted_matches"):
        for ours, theirs in zip(api.export()[part], export[part], strict=True):
            for newly_exported in ("rematch", "hands"):
                ours.get("history", {}).pop(newly_exported, None)
            assert {"history": {}} | ours == {"history": {}} | theirs
    for match_id, standing in facts["standings"].items():
        assert api.read(match_id)["standing"] == standing
    assert api.call("POST", "/import", export).json["differs"] == []
    with app.app_context():
        for match in db.session.scalars(select(Match)).all():
            copy = copy_of(match)
            assert (
                receive_copy(match.group, write_copy(copy)) == read_copy(write_copy(copy)) == copy
            )
            assert match.summary_version
        assert db.session.scalar(select(func.count(Player.id))) >= len(export["players"])


def _install_release(url, scratch):
    """Builds the first schema at `url`, and fills it with the released file's rows."""
    with closing(sqlite3.connect(scratch / "released")) as copy:
        frozen = f"{(RELEASE / 'database.sqlite3').as_uri()}?immutable=1"
        with closing(sqlite3.connect(frozen, uri=True)) as original:
            original.backup(copy)
    source, target = create_engine(database.sqlite_url(scratch / "released")), create_engine(url)
    config = Config(attributes={"engine": target})
    config.set_main_option("script_location", str(database.MIGRATIONS))
    command.upgrade(config, "0001")
    (tables := MetaData()).reflect(source, only=["groups", "players", "matches", "seats", "hands"])
    with source.connect() as reading, target.begin() as writing:
        for table in tables.sorted_tables:
            writing.execute(table.insert(), reading.execute(table.select()).mappings().all())
    source.dispose()
    target.dispose()
