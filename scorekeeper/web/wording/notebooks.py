"""What the notebook reader asks, on the import page and in the terminal alike."""

from collections.abc import Mapping, Sequence
from datetime import date

from babel.dates import format_date
from xlsxwriter.utility import xl_col_to_name

from scorekeeper.rules import format_points
from scorekeeper.spreadsheets.dates import WrittenDate
from scorekeeper.spreadsheets.records import Column, Doubt, Question, Remark, Role, Spot
from scorekeeper.web.i18n import N_, _, language
from scorekeeper.web.wording import times
from scorekeeper.web.wording.problems import fill

_NAMED = 20

QUESTIONS = {
    "order": N_("Does the day or the month come first in “%(text)s”?"),
    "turned": N_(
        "Excel seems to have swapped the day and the month in some dates. Which date is this?"
    ),
    "no_year": N_("The date “%(text)s” has no year. In which year was it?"),
    "other_year": N_(
        "“%(text)s” does not fit %(year)s and the dates around it. In which year was “%(first)s”?"
    ),
    "hands": N_("Nobody wins in any of these rows. Is each row one hand?"),
    "column": N_("What is column %(column)s? It holds: %(samples)s"),
    "partners": N_("Four names stand in a row. Who is the partner of %(name)s?"),
    "empty_columns": N_("There are four names, but scores under only two."),
    "zeros": N_("Does 0 mean that the player was away?"),
    "who": N_("Who is “%(name)s”? Give a name, or two partners' names."),
    "garbled_name": N_("Letters seem to have been lost from “%(name)s”. Who is it?"),
    "one_or_two": N_("Is “%(name)s” one player, or two partners?"),
    "like_name": N_("“%(name)s” looks like “%(other)s”. Who is it?"),
}
DOUBTS = {
    "not_a_total": N_("“%(text)s” in column %(column)s is not a number."),
    "date_for_number": N_(
        "Column %(column)s holds the date %(text)s. Excel may have turned a number into it."
    ),
    "odd_figure": N_(
        "%(text)s cannot be a score: points go in quarters, and have at most four digits."
    ),
    "no_total": N_("%(name)s has no total."),
    "no_name": N_("The total %(total)s has no name beside it."),
    "not_a_name": N_("“%(text)s” cannot be a name."),
    "named_twice": N_("%(name)s is named twice."),
    "too_few": N_("Only one player has a total, and a match needs two."),
    "five": N_("There are five players, and a match has at most four."),
    "too_many": N_("There are %(count)s players, and a match has at most four."),
    "uneven_sides": N_(
        "Two partners face one player. With three players, each has a total of their own."
    ),
    "hyphen": N_("“%(text)s” reads as two partners, yet the other side is one player."),
    "no_partners": N_(
        "Four played, but their totals are not equal in pairs,"
        " so it is unclear who the partners were."
    ),
    "partners_differ": N_("Partners have different scores."),
    "level": N_("Opponents are level at %(total)s, so nobody won."),
    "below_target": N_("Nobody reached %(target)s: the highest total is %(total)s."),
    "far_too_high": N_("%(total)s is far more than one match can give."),
    "other_winner": N_("%(name)s is written as the winner, but does not have the highest total."),
    "unclear_columns": N_(
        "It is not clear which names go with which total. Say what each column is."
    ),
    "unclear_table": N_(
        "This table could not be read: it needs players' names and their totals."
        " Say what each column is."
    ),
    "unclear_match": N_(
        "It is not clear where one match ends and the next begins. Number the matches in a column."
    ),
    "no_date": N_("This match has no date."),
    "not_a_date": N_("“%(text)s” is not a date."),
    "other_order": N_("The date “%(text)s” has its day and month the other way round."),
    "two_dates": N_("There are two dates: “%(first)s” and “%(second)s”."),
    "future": N_("The date, %(day)s, has not come yet."),
    "wrong_sum": N_("%(name)s's hands add up to %(added)s, not %(written)s."),
    "empty_score": N_("This hand has no score in column %(column)s."),
    "running_totals": N_("The last row alone wins the match, so the rows may be running totals."),
    "played_on": N_("The match was won at hand %(hand)s, yet more hands follow."),
    "many_hands": N_("A match can keep at most %(most)s hands."),
    "long_note": N_("A note can have at most %(most)s characters."),
    "on_two_sheets": N_("The same match is on the sheet “%(sheet)s” too."),
    "corrected": N_(
        "A match like this was imported before as %(totals)s (%(names)s; %(day)s)."
        " If this corrects it, correct it in the app."
    ),
    "played": N_(
        "The app has a match like this, which ended %(totals)s (%(names)s; %(day)s)."
        " If this corrects it, correct it in the app."
    ),
}
_CHOICES = {
    ("order", "day"): N_("The day: %(day)s"),
    ("order", "month"): N_("The month: %(month)s"),
    ("turned", "turned"): N_("%(turned)s: swap them back"),
    ("turned", "kept"): N_("%(kept)s, as Excel has it"),
    ("partners", "next"): N_("%(next)s, the next name"),
    ("partners", "opposite"): N_("%(opposite)s, the third name"),
    ("zeros", "away"): N_("Yes, they were away"),
    ("zeros", "scored"): N_("No, it is their total"),
    ("hands", "hands"): N_("Yes, they add up to a match"),
    ("hands", "matches"): N_("No, each is a whole match"),
    ("no_name", "above"): N_("The same players as in the row above"),
    ("corrected", "keep"): N_("It is another match: add it"),
    ("played", "keep"): N_("It is another match: add it"),
    ("hyphen", "single"): N_("It is one player's name"),
    ("two_dates", "first"): N_("Take “%(first)s”"),
    ("two_dates", "second"): N_("Take “%(second)s”"),
    ("wrong_sum", "hands"): N_("Go by the hands"),
    ("wrong_sum", "written"): N_("Go by the written totals, without the hands"),
    ("empty_score", "zero"): N_("Count it as 0"),
    ("empty_columns", "partners"): N_("%(first)s played %(second)s"),
    ("empty_columns", "away"): N_("Only those two played"),
    ("running_totals", "running"): N_("They are running totals"),
    ("running_totals", "keep"): N_("They are each hand's scores"),
    ("long_note", "cut"): N_("Import it with the note cut short"),
    ("other_winner", "by_totals"): N_("Go by the totals"),
}
_COMMON_CHOICES = {
    "keep": N_("Import it as it is"),
    "totals": N_("Import the totals, without the hands"),
}
ROLES = {
    Role.PERSON: N_("Scores of the player in its heading"),
    Role.NAMES: N_("Players' names"),
    Role.POINTS: N_("Totals of the names in the row"),
    Role.DATE: N_("Date"),
    Role.TIME: N_("Time of day"),
    Role.MONTH: N_("Month of the date"),
    Role.YEAR: N_("Year of the date"),
    Role.MATCH: N_("Number of the match"),
    Role.HAND: N_("Number of the hand"),
    Role.TEAM: N_("Which side the player was on"),
    Role.WINNER: N_("Who won"),
    Role.NOTE: N_("Note"),
    Role.UNUSED: N_("Not used"),
}
REMARKS = {
    "sums": N_("Passed over: it sums up other rows."),
    "no_totals": N_("Passed over: it has no totals."),
    "unfinished": N_("Passed over: the match is not finished."),
    "other_table": N_("Passed over: this is not a table of results."),
}
ENCODINGS = {
    "cp1254": N_("Turkish, Windows"),
    "cp857": N_("Turkish, MS-DOS"),
    "mac-turkish": N_("Turkish, Macintosh"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp1256": N_("Arabic"),
}
_TEMPLATE = {
    "title": N_("Results"),
    "date": N_("Date"),
    "player": N_("Player %(number)s"),
    "partner": N_("Partner %(number)s"),
    "total": N_("Total %(number)s"),
    "note": N_("Note"),
    "date_hint": N_("Such as 31.12.2021. Leave it empty for the same date as above."),
    "partner_hint": N_("Only when four played."),
    "third_hint": N_("Only when three played, each with a total of their own."),
}


def where(spot: Spot) -> str:
    if spot.sheet_name:
        return fill(
            N_("Sheet “%(sheet)s”, row %(row)s"), {"sheet": spot.sheet_name, "row": spot.row}
        )
    return fill(N_("Row %(row)s"), {"row": spot.row})


def _said(message: str, facts: Mapping[str, object]) -> str:
    def worded(fact: object) -> object:
        if isinstance(fact, list):
            return "–".join(map(format_points, fact))
        if isinstance(fact, WrittenDate):
            if day := fact.on():
                return times.date(day)
            return format_date(date(2000, fact.month, fact.day), "d MMMM", locale=language())
        if isinstance(fact, Column):
            return column_name(fact)
        if isinstance(fact, str):
            return " ".join(fact.split())
        return times.date(fact) if isinstance(fact, date) else fact

    return fill(message, {name: worded(fact) for name, fact in facts.items()})


def question(asked: Question) -> str:
    return _said(QUESTIONS[asked.reason], asked.facts)


def doubt(found: Doubt) -> str:
    return _said(DOUBTS[found.reason], found.facts)


def remark(made: Remark) -> str:
    return _(REMARKS[made.reason])


def choices(asked: Question | Doubt) -> list[tuple[str, str]]:
    return [
        (key, _said(_CHOICES.get((asked.reason, key)) or _COMMON_CHOICES[key], asked.facts))
        for key in asked.choices
    ]


def roles() -> list[tuple[str, str]]:
    return [(role.value, _(words)) for role, words in ROLES.items()]


def column_name(column: Column) -> str:
    letter = xl_col_to_name(column.index)
    return f"{letter} “{' '.join(column.heading[:40].split())}”" if column.heading else letter


def column_names(columns: Sequence[Column]) -> str:
    return ", ".join(map(column_name, columns[:_NAMED])) + ("…" if len(columns) > _NAMED else "")


def template_words() -> dict[str, str]:
    """A numbered heading keeps `{}` for its number."""
    return {key: fill(words, {"number": "{}"}) for key, words in _TEMPLATE.items()}
