import json
import re
import shlex
from decimal import Decimal

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.formats.match_file import read_match
from scorekeeper.spreadsheets.wording import QUESTIONS
from tests.spreadsheets.books import CASES, TO_ASK, as_ods, asked, kept_books, read, summary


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


def test_the_given_year_does_not_run_on_where_the_next_table_starts_again():
    text = "Tarih;Ali;Can\n20 Nisan;262;1\n\nTarih;Ali;Ece\n5 Mart;262;1"
    key = re.search(r"(table:\S+)=YYYY", convert("-", "--year", "2020", stdin=text).stderr)[1]
    result = convert("-", "--year", "2020", "--answer", f"{key}=2021", stdin=text)
    assert days(result) == ["2020-04-20", "2021-03-05"]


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


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("extra-column.csv", "What is column D “Iskarta”? Name the players with --players"),
        ("money-column.csv", "What is column E “Kasa”? Name the players with --players"),
        ("value-column.csv", "What is column C “Değer”?"),
        ("second-total.csv", "What is column G “Total calls”?"),
        ("named-sides.csv", "What is column B “Kırmızı 1”?"),
        ("dues.csv", "What is column C “Ocak”?"),
        ("season.csv", "In which year was “14 Kasım”? Give it with --year"),
        ("one-total.csv", "Row 2: Nur & Okan has no total."),
        ("season-sums.csv", "Row 3: Both sides are far past 260."),
        ("season-sums.csv", "Row 4: Both sides are far past 260."),
    ],
)
def test_what_is_unproven_is_asked(file, said):
    result = convert(TO_ASK / file, "--date", "2025-01-01")
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("file", "players", "expected"),
    [
        ("extra-column.csv", "Oya,Sarp", ["2025-01-01 Oya 265, Sarp 175 in 3"]),
        (
            "value-column.csv",
            "Nur, Okan, Pelin, RIZA",
            ["2026-04-06T20:12 Nur+Pelin 267.5, Okan+Rıza 129.5 in 3"],
        ),
        ("second-total.csv", "Nur", ["2024-03-01 Nur+Umut 277, Tolga+Okan 168"]),
        (
            "money-column.csv",
            "Nermin,Şükrü,Hayri",
            [
                "2026-08-07 Nermin 271, Şükrü 180",
                "2026-08-14 Şükrü 140, Hayri 262",
                "2026-08-21 Nermin 190, Hayri 266",
            ],
        ),
    ],
)
def test_the_named_players_leave_other_columns_unused(file, players, expected):
    result = convert(TO_ASK / file, "--players", players, "--date", "2025-01-01")
    assert [
        summary(read_match(it)) for it in json.loads(result.stdout, parse_float=Decimal)["matches"]
    ] == expected


def test_a_misspelt_player_or_a_sides_colour_makes_no_document():
    result = convert(TO_ASK / "money-column.csv", "--players", "Nermin,Şükrü,Hayrii")
    assert (result.exit_code, "“Hayrii”, who is not in" in result.stderr) == (1, True)
    assert convert(TO_ASK / "named-sides.csv", "--players", "Nur,Okan,Pelin,Seda").exit_code == 1


def first_flag(line):
    """What a user types who takes the first thing that a question offers."""
    if found := re.search(r"--answer (.*)\. \[", line):
        key, _, choices = shlex.split(found[1])[0].rpartition("=")
        typed = {"NAME": f"Guest {len(key)}{key[5]}", "YYYY": "2022"}
        choice = typed.get(choices) or choices.split("|")[0]
        return ["--answer", f"{key}={choice}"]
    found = re.search("--day-first|--year|--date", line)
    assert found, line
    return [found[0], *{"--year": ["2021"], "--date": ["2021-01-01"]}.get(found[0], [])]


def test_every_question_names_a_flag_that_answers_it():
    met = set()
    for book in (book for book in kept_books() if book.asked):
        content, flags, answered = as_ods(book.sheets), [], set()
        result = convert("-", stdin=content)
        assert (result.exit_code, result.stdout) == (1, ""), book.title
        while result.exit_code and (
            lines := re.findall(r".*[Rr]ow \d+: .*\]$", result.stderr, re.M)
        ):
            assert answered.isdisjoint(lines), book.title
            answered.update(lines)
            flags += [word for line in lines for word in first_flag(line)]
            result = convert("-", *flags, stdin=content)
        assert result.exit_code == 0 or "No results" in result.stderr, book.title
        met |= {line.rpartition("[")[2].rstrip("]") for line in answered}
    assert met >= set(QUESTIONS)


def test_an_answer_reads_a_row_or_leaves_it_out():
    key = re.search(r"(row:\S+)=added\|written\|out", convert("wrong-sum.csv").stderr)[1]
    (match,) = json.loads(convert("wrong-sum.csv", "--answer", f"{key}=written").stdout)["matches"]
    assert match["result"] == {"Ali": 297.5, "Ayşe": 67.5}
    text = "Tarih;Ali;Can\n5.6.2021;262;2\n6.6.2021;262;"
    key = re.search(r"(row:\S+)=out", convert("-", stdin=text).stderr)[1]
    result = convert("-", "--answer", f"{key}=out", stdin=text)
    assert (days(result), "Row 3: A total is missing" in result.stderr) == (["2021-06-05"], True)


def test_a_slipped_year_is_the_only_row_to_check():
    reading = read((TO_ASK / "slipped-year.csv").read_bytes())
    assert asked(reading) == ["other_title 5"]
    assert [match.started.year for match in reading.matches] == [2026] * 4


def test_ditto_marks_repeat_the_date_and_swallow_no_row():
    assert [day[-2:] for day in days(convert(TO_ASK / "ditto.tsv"))] == [
        "01",
        "01",
        "08",
        "08",
        "15",
    ]


def test_a_time_after_midnight_belongs_to_the_evening():
    matches = json.loads(convert(TO_ASK / "past-midnight.csv").stdout)["matches"]
    assert [match["started"][8:16] for match in matches] == ["11T22:00", "11T23:30", "12T00:45"]


@pytest.mark.parametrize(("name", "encoding"), [("İlker", "cp1254"), ("Gül", "mac-turkish")])
def test_an_encoding_in_doubt_is_asked(name, encoding):
    content = f"Tarih;{name};Ali\n5.6.2021;262;2".encode(encoding)
    result = convert("-", stdin=content)
    assert (result.exit_code, f"--encoding {encoding}" in result.stderr) == (1, True)
    assert (
        convert("-", "--encoding", encoding, stdin=content).stderr
        == f"Players found: {name}, Ali\n"
    )
    for wrong, said in [("utf-8", "encoding cannot be read"), ("zip", "Try utf-8"), ("x", "Try")]:
        result = convert("-", "--encoding", wrong, stdin=content)
        assert (result.exit_code, said in result.stderr) == (1, True)
