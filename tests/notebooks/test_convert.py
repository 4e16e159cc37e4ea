import json

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from tests.notebooks.books import CASES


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
        "Columns not used: D “Yer”",
        "Row 3: Passed over: it sums up other rows.",
    ]
    assert days(result) == ["2021-06-05"]
