import json

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from tests.spreadsheets.books import CASES, TO_ASK


def convert(file, *options, stdin=None):
    arguments = ["convert", file if stdin else str(CASES / file), *options]
    return CliRunner().invoke(main, arguments, stdin, catch_exceptions=False)


def days(result):
    return [match["started"][:10] for match in json.loads(result.stdout)["matches"]]


@pytest.mark.parametrize("file", ["sides.csv", "people.csv", "seats.csv", "yazboz.csv"])
def test_the_document_imports_once(api, file):
    document = json.loads(convert(file).stdout)
    ids = [match["id"] for match in document["matches"]]
    assert document["format"] == "kanasta-group/1"
    assert api.call("POST", "/import", document).json["added"] == ids
    assert api.call("POST", "/import", json.loads(convert(file).stdout)).json["skipped"] == ids
    assert api.export()["matches"] == document["matches"]
    assert api.export()["name"] == "Cuma"


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("unclear-dates.csv", "Row 2: Does the day or the month come first in “03/04/2021”?"),
        ("wrong-sum.csv", "Row 5: Ali's hands add up to 287½, not 297½."),
        ("five-players.csv", "Row 3: There are five players"),
        ("expected.json", "This is JSON"),
        ("missing.csv", "No such file"),
    ],
)
def test_a_question_exits_with_1_and_prints_no_document(file, said):
    result = convert(file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


def test_the_flags_say_what_comes_first():
    assert days(convert("unclear-dates.csv", "--day-first")) == ["2021-04-03", "2021-04-05"]
    assert days(convert("unclear-dates.csv", "--month-first")) == ["2021-03-04", "2021-05-04"]
    assert days(convert("sides.csv", "--month-first"))[0] == "2021-03-12"
    assert "Row 4: The date “11/13/2023”" in convert("people.csv", "--day-first").stderr
    assert convert("sides.csv", "--day-first", "--month-first").exit_code == 1


def test_a_date_is_given_only_to_matches_that_have_none():
    text = "Tarih;Ali;Can\n;262;1\n5.6.2021;262;2\n;262;3"
    assert "Row 2: This match has no date. Give one with --date" in convert("-", stdin=text).stderr
    dated = convert("-", "--date", "2020-01-31", stdin=text)
    assert days(dated) == ["2020-01-31", "2021-06-05", "2021-06-05"]


def test_what_was_passed_over_is_said_beside_the_document():
    result = convert("-", stdin="Tarih;Ali;Can;Yer\n5.6.2021;262;2;ev\nToplam;262;2")
    assert result.stderr.splitlines() == [
        "Players found: Ali, Can",
        "Columns not used: D “Yer”",
        "Row 3: Passed over: it sums up other rows.",
    ]
    assert days(result) == ["2021-06-05"]


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("extra-column.csv", "Row 1: What is column D “Iskarta”?"),
        ("new-year.csv", "Row 5: “4 Ocak” does not fit 2021"),
        ("season.csv", "“14 Kasım” has no year. In which year was it? Give it with --year"),
        ("dues.csv", "What is column C “Ocak”?"),
    ],
)
def test_what_used_to_be_guessed_is_asked(file, said):
    result = convert(TO_ASK / file, "--date", "2025-01-01")
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("file", "year", "expected"),
    [
        ("new-year.csv", "2021", ["2021-11-20", "2021-12-28", "2022-01-04", "2022-02-11"]),
        ("season.csv", "2025", ["2025-11-14", "2026-01-09"]),
        ("remark.csv", None, ["2026-01-09", "2026-01-16", "2026-01-23"]),
    ],
)
def test_years_run_on_from_the_first(file, year, expected):
    assert days(convert(TO_ASK / file, *(["--year", year] if year else []))) == expected


def test_the_given_year_runs_on_into_the_next_table():
    text = "Tarih;Ali;Can\n5 Aralık;262;1\n\nTarih;Ali;Ece\n2 Ocak;262;1"
    assert days(convert("-", "--year", "2020", stdin=text)) == ["2020-12-05", "2021-01-02"]


def test_timed_hands_are_one_match_and_a_rounds_tables_are_two():
    (match,) = json.loads(convert(TO_ASK / "timed-hands.csv").stdout)["matches"]
    assert [[side["score"] for side in hand["sides"]] for hand in match["hands"]] == [
        [85, 30],
        [110, 45],
        [75, 60],
    ]
    assert [
        it["result"] for it in json.loads(convert(TO_ASK / "two-tables.csv").stdout)["matches"]
    ] == [
        {"Oya": 271, "Naz": 271, "Sarp": 180, "Ege": 180},
        {"Umut": 266, "Işıl": 266, "Tan": 140, "Lale": 140},
    ]


def test_a_guessed_encoding_is_said_and_another_can_be_named():
    content = "Tarih;Ali;Gül\n5.6.2021;262;2".encode("mac_turkish")
    assert "Read as Turkish, Macintosh (mac-turkish)" in convert("-", stdin=content).stderr
    assert (
        convert("-", "--encoding", "macturkish", stdin=content).stderr
        == "Players found: Ali, Gül\n"
    )
    for wrong, said in [("utf-8", "encoding cannot be read"), ("zip", "Try utf-8"), ("x", "Try")]:
        result = convert("-", "--encoding", wrong, stdin=content)
        assert (result.exit_code, said in result.stderr) == (1, True)
