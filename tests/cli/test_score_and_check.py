import json

import pytest

from tests.cases import load_cases

THREE = next(case for case in load_cases("matches") if "halved" in case["name"])
TEXT = json.dumps(THREE["match"], ensure_ascii=False, indent=2)


def test_score_prints_a_readable_sheet(run):
    assert run("score", "-", stdin=TEXT.encode()).stdout.splitlines() == [
        " Hand │          Ali │         Ayşe │          Can",
        "──────┼──────────────┼──────────────┼─────────────",
        "Start │          98½ │            0 │            0",
        "    1 │ +18¾    117¼ │ +86½     86½ │ +18¾     18¾",
        "──────┼──────────────┼──────────────┼─────────────",
        "Total │         117¼ │          86½ │          18¾",
        "",
        "Ali: opens with 9, 142¾ to win",
        "Ayşe: opens with 5, 173½ to win",
        "Can: opens with 5, 241¼ to win",
    ]


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1254")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("23.5", '"23,5"').replace("31.5", '" 31½"').encode(),
        TEXT.replace('"Ali": 98.5', '"ALİ ": 98.5').encode(),
    ],
    ids=range(8),
)
def test_a_file_reads_the_same_however_it_was_saved(run, tmp_path, content):
    (file := tmp_path / "parti.json").write_bytes(content)
    assert json.loads(run("score", file, "--json").stdout) == THREE["standing"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TEXT.replace("23.5", "23.3"), "Hand 1, side 2, field “table”: Must be from 0 to 91"),
        (TEXT.replace("23.5", "23.3"), "[bad_number]"),
        (TEXT.replace('"table"', '"tabel"'), "field “tabel”: The format has no such field."),
        (TEXT.replace('"hand": 6', '"hand": 6, "hand": 7'), "given twice"),
        (TEXT.replace("23.5", "23,5"), "not valid JSON: see line"),
        (TEXT.replace("23.5", "9" * 5000), "too many digits"),
        (TEXT.replace("23.5", "1e99999999999999999999"), "too many digits"),
        (TEXT.replace('"table"', '"\\u001b[2J\\ud800"'), "field “�[2J�”"),
        (TEXT.encode("cp857"), "text encoding"),
        ("[" * 100_000, "nested more than 12"),
        ("[" * 13 + "]" * 13, "nested more than 12"),
        ("", "[bad_json]"),
    ],
    ids=range(12),
)
def test_a_refused_file_names_the_cause_the_code_and_the_place(run, content, message):
    result = run("score", "-", stdin=content if isinstance(content, bytes) else content.encode())
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_missing_file_is_refused(run, tmp_path):
    result = run("score", tmp_path / "nothing.json")
    assert (result.exit_code, "No such file" in result.stderr) == (1, True)


@pytest.mark.parametrize("case", load_cases("melds"), ids=lambda case: case["name"])
def test_a_worked_meld_has_its_answer(run, case):
    trump = ["--trump", case["trump"]] if case["trump"] else []
    result = run("check", *case["melds"], *trump, "--total", case["total"], "--json")
    answer = json.loads(result.stdout)
    del answer["points"]
    for meld in answer["melds"]:
        assert meld["valid"] or meld.pop("reason")
    assert (result.exit_code, answer) == (0, case["answer"])


def test_check_answers_in_a_players_words_in_the_terminals_language(run, monkeypatch):
    assert run("check", "q♥, 8h 9H jk 10♥️", "3s 4s 5s", "--total", "100,5").stdout.splitlines() == [
        "8♥ 9♥ 10♥ JK Q♥: Clean run · 5 points",
        "3♠ 4♠ 5♠: Clean run · 1½ points",
        "✓ You have a clean run",
        "✗ 6½ points, 9 needed",
        "You cannot open",
    ]
    monkeypatch.setenv("LC_ALL", "tr_TR.UTF-8")
    assert "Açamazsın" in run("check", "3s 4s 5s").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["3S 4S 5S", "3S 4X 5S"], "meld 2”: “4X” is not a card"),
        (["3S 4S 5S", "--trump", "2D"], "never the trump card. [bad_card]"),
        (["3S 4S 5S", "--total", "nan"], "[bad_number]"),
        ([], "Missing argument"),
    ],
)
def test_check_refuses_what_it_cannot_read(run, arguments, message):
    result = run("check", *arguments)
    assert (result.exit_code, message in result.stderr) == (1, True)


@pytest.mark.parametrize("case", load_cases("arrangements"), ids=lambda case: case["name"])
def test_a_worked_arrangement_has_its_answer(run, case):
    answer = json.loads(run("arrange", case["cards"], "--total", case["total"], "--json").stdout)
    cards = [card for part in (answer.pop("left"), *answer.pop("melds")) for card in part]
    assert (sorted(cards), answer) == (sorted(case["cards"].split()), case["answer"])


def test_arrange_answers_in_a_players_words(run):
    assert run("arrange", "q♥ 3c 8h 9H jk 10♥", "--total", "101").stdout.splitlines() == [
        "8♥ 9♥ 10♥ JK Q♥: Clean run · 5 points",
        "Left over: 3♣",
        "✓ You have a clean run",
        "✗ 5 points, 9 needed",
        "You cannot open: 4 short",
    ]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("3S 4X", "“4X” is not a card"),
        ("3S 3S 3S", "The pack has only 2 of “3S”. [bad_card]"),
        ("3S " * 31, "At most 30 cards can be arranged at once. [too_large]"),
    ],
)
def test_arrange_refuses_what_no_hand_holds(run, cards, message):
    result = run("arrange", cards)
    assert (result.exit_code, message in result.stderr) == (1, True)
