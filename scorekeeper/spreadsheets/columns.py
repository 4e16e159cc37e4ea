"""What each column is, from its heading and what it holds. In doubt, the column is asked about."""

from collections import Counter
from collections.abc import Callable

from xlsxwriter.utility import xl_col_to_name

from scorekeeper.rules import HouseRules
from scorekeeper.spreadsheets.cells import Shape
from scorekeeper.spreadsheets.dates import names_month
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.headings import read_headings
from scorekeeper.spreadsheets.profiles import FEW, Profile, is_unlike_totals, looks_mistyped
from scorekeeper.spreadsheets.records import Answers, Column, Role, Spot
from scorekeeper.spreadsheets.tables import Table
from scorekeeper.spreadsheets.vocabulary import FIGURES, NAMES, Kind, person_in
from scorekeeper.spreadsheets.words import words_of

_BY_HEADING = {
    Kind.TIME: Role.TIME,
    Kind.MONTH: Role.MONTH,
    Kind.YEAR: Role.YEAR,
    Kind.NOTE: Role.NOTE,
    Kind.HAND: Role.HAND,
    Kind.MATCH: Role.MATCH,
}
_OUTCOMES = (Kind.WINNER, Kind.LOSER)
_MAY_BE_A_NAME = (Kind.EITHER, Kind.DATE, Kind.HOST, Kind.PLACE, Kind.RESULT, *_BY_HEADING)


def read_columns(
    table: Table, rows: list[Row], spot: Spot, answers: Answers, rules: HouseRules
) -> list[Profile]:
    """`rows` are the table's own, without its sums and remarks."""
    profiles, stacked = _profiles(table, rows, spot)
    undecided = []
    for profile in profiles:
        if (answer := answers.get(profile.column.key, "")) in tuple(Role):
            profile.column.role = Role(answer)
        else:
            undecided.append(profile)
    guess = _Guess(profiles, undecided, rules)
    guess.dates()
    guess.labels()
    if guess.names():
        guess.points()
        guess.strangers()
    else:
        guess.people(stacked)
    for profile in guess.undecided:
        if profile.kind in (Kind.WINNER, Kind.RESULT) and profile.worded:
            profile.column.role = Role.WINNER
    return profiles


def _profiles(table: Table, rows: list[Row], spot: Spot) -> tuple[list[Profile], bool]:
    used = sorted({column for row in (table.header, *rows) for column in row.filled()})
    scored = [at for at in used if any(row.cell(at)[-1:].isdigit() for row in rows[:5])]
    headings, stacked = read_headings(table, scored)
    seen: Counter[str] = Counter()
    profiles = []
    for index in used:
        heading = headings.get(index, "")[:200]
        # An answer holds for that heading on every sheet.
        name = " ".join(words_of(heading))[:60] or f"-{xl_col_to_name(index)}"
        seen[name] += 1
        column = Column(index, f"column:{name}:{seen[name]}", heading, spot, [])
        profiles.append(Profile(column, rows))
        column.samples = [text[:40] for text in profiles[-1].cells if text][:3]
    return profiles, stacked


class _Guess:
    """Each step takes the columns that it can place out of `undecided`."""

    def __init__(self, every: list[Profile], undecided: list[Profile], rules: HouseRules) -> None:
        self.every, self.undecided, self.rules = every, undecided, rules

    def having(self, role: Role) -> list[Profile]:
        return [profile for profile in self.every if profile.column.role is role]

    def those(self, test: Callable[[Profile], object]) -> list[Profile]:
        return [profile for profile in self.undecided if test(profile)]

    def give(self, profiles: list[Profile], role: Role, *, unsure: bool = False) -> None:
        for profile in profiles:
            profile.column.role, profile.column.unsure = role, unsure
        self.undecided = [profile for profile in self.undecided if profile not in profiles]

    def dates(self) -> None:
        if self.having(Role.DATE):
            return
        headed = self.those(lambda it: it.kind is Kind.DATE and it.filled)
        dated = self.those(lambda it: it.mostly(Shape.DATE) and it.kind not in FIGURES)
        in_parts = any(profile.kind is Kind.MONTH for profile in self.every)
        ranked = [
            *(it for it in headed if it.heading.plain and it.holds_dates),
            *(it for it in headed if it.holds_dates),
            *dated,
            *(it for it in headed if it.numeric and in_parts),
            *(it for it in headed if {"tarih", "date"} & set(words_of(it.column.heading))),
        ]
        self.give(ranked[:1], Role.DATE)

    def labels(self) -> None:
        for profile in self.those(lambda it: it.kind in _BY_HEADING):
            if profile.heading.plain or not profile.numeric or profile.counts_up:
                self.give([profile], _BY_HEADING[profile.kind or Kind.NOTE])
        spare = len(self.those(lambda it: it.numeric)) > 2
        counters = self.those(
            lambda it: (
                (it.kind is Kind.COUNTER and it.heading.plain)
                or (not it.column.heading and it.counts_up)
                or (it.kind is None and it.counts_up and len(set(it.numbers)) > 2 and spare)
            )
        )
        self.give(counters[:1], Role.UNUSED if self.having(Role.MATCH) else Role.MATCH)
        self.give(counters[1:], Role.UNUSED)

    def _figures(self) -> list[Profile]:
        def holds_figures(it: Profile) -> bool:
            if it.kind is Kind.RESULT or (it.kind is None and it.mostly(Shape.TOTALS)):
                return it.mostly(Shape.NUMBER, Shape.TOTALS)
            return it.kind in FIGURES and bool(it.filled or it.heading.plain)

        figures = self.those(holds_figures)
        scores = [profile for profile in figures if profile.kind is not Kind.TOTAL]
        # A lone "Total" beside each side's score adds them up.
        return scores if 1 < len(scores) == len(figures) - 1 else figures

    def names(self) -> bool:
        """Whether players are named in the rows, and not in the headings."""
        if self.having(Role.PERSON) and not self.having(Role.NAMES):
            return False
        figures = [*self.having(Role.POINTS), *self._figures()]
        sides = sum(2 if it.mostly(Shape.TOTALS) else 1 for it in figures if it.filled)
        unnamed = self.those(lambda it: it.numeric and it.kind is None)
        if not sides and self._are_totals_under_names(unnamed):
            return False
        wanted = sides or len(unnamed)
        self._names_by_heading(wanted)
        for kinds in (_OUTCOMES, (None, Kind.HOST)):
            if len(self._filled_names()) < wanted:
                self._promote(kinds, figures or unnamed)
        self._partners_under_merged_headings()
        if self._filled_names():
            return True
        self.give(self.having(Role.NAMES), Role.UNUSED)
        return False

    def _filled_names(self) -> list[Profile]:
        return [profile for profile in self.having(Role.NAMES) if profile.filled]

    def _are_totals_under_names(self, unnamed: list[Profile]) -> bool:
        if len(unnamed) < 2 or self._each_beside_words(unnamed):
            return False
        named_in_rows = self.those(lambda it: it.kind in NAMES and it.worded)
        return len(named_in_rows) < 2 and not self.having(Role.NAMES)

    def _names_by_heading(self, wanted: int) -> None:
        headed = self.those(lambda it: it.kind in NAMES and not it.numeric)
        plain = [profile for profile in headed if profile.heading.plain and profile.filled]
        dense = [it for it in headed if it.heading.plain or it.filled * 3 > 2 * len(it.cells)]
        self.give(dense if len(plain) >= wanted else headed, Role.NAMES)

    def _partners_under_merged_headings(self) -> None:
        """A heading that is merged over two cells leaves the partner's without one."""
        for profile in self.those(lambda it: it.worded and not it.column.heading):
            before = self._neighbour(profile, -1)
            if before and before.column.role is Role.NAMES and before.column.heading:
                self.give([profile], Role.NAMES)

    def _neighbour(self, profile: Profile, step: int) -> Profile | None:
        at = self.every.index(profile) + step
        return self.every[at] if 0 <= at < len(self.every) else None

    def _each_beside_words(self, figures: list[Profile]) -> bool:
        """Name, total, name, total; or two columns that name the same people."""
        words = self.those(lambda it: it.worded and it.kind in (None, Kind.HOST, *NAMES))
        if all(self._neighbour(profile, -1) in words for profile in figures):
            return True
        return len(words) > 1 and not any(it.column.heading for it in figures)

    def _promote(self, kinds: tuple[Kind | None, ...], figures: list[Profile]) -> None:
        candidates = self.those(lambda it: it.worded and it.kind in kinds)
        if kinds == _OUTCOMES:
            # With "Ali puan" and "Ayşe puan", the winner's column only repeats what they say.
            if not all(it.kind in FIGURES and it.heading.rest for it in figures) or any(
                it.kind is Kind.LOSER for it in candidates
            ):
                self.give(candidates, Role.NAMES)
            return
        named = all(profile.heading.rest and profile.kind for profile in figures)
        if named and not self.having(Role.NAMES) and not self._each_beside_words(figures):
            return
        last = max(profile.column.index for profile in figures)
        beside = [
            it for it in candidates if it.column.index < last or self._neighbour(it, -1) in figures
        ]
        ahead = [it for it in beside if it.column.index < last]
        enough = len(ahead) + len(self.having(Role.NAMES)) >= len(figures)
        chosen = ahead if enough else beside
        count = len(chosen) + len(self.having(Role.NAMES))
        clear = count in (len(figures), 2 * len(figures)) or (len(figures), count) == (1, 4)
        # Unknown words over the totals too: they could as well be two people's names.
        strange = all(it.kind is None and it.column.heading for it in figures)
        self.give(chosen, Role.NAMES, unsure=strange or not clear)

    def points(self) -> None:
        names = self.having(Role.NAMES)
        figures = self._figures()
        if not figures and not self.having(Role.POINTS):
            figures = self.those(lambda it: it.numeric and it.kind in (None, *NAMES, *_OUTCOMES))
            self.give(figures, Role.POINTS, unsure=len(figures) > len(names))
            return
        # A heading that is merged over both totals, or that only one of them was given.
        figures += self.those(
            lambda it: it.numeric and not it.column.heading and self._neighbour(it, -1) in figures
        )
        count = len(figures) + len(self.having(Role.POINTS))
        players = [profile for profile in names if profile.kind is Kind.PLAYER]
        teams = [profile for profile in names if profile.kind is Kind.TEAM]
        together = any(profile.mostly(Shape.TOTALS) for profile in figures)
        loose = self.those(lambda it: it.numeric and it.kind in (*NAMES, *_OUTCOMES))
        if count == 1 and len(names) > 1 and not together and not loose:
            # A row for each player may also say which side they were on, and against whom.
            self.give([it for it in names if "opponent" in it.heading.marks], Role.UNUSED)
        if len(players) == 1 and len(teams) == 1 and not teams[0].heading.marks and not together:
            self.give(teams, Role.TEAM)
        sides = len(self.having(Role.NAMES))
        if count > sides:
            # The others are league points.
            large = [it for it in figures if it.highest > FEW or not it.numbers]
            figures = large or figures
        unsure = len(figures) + len(self.having(Role.POINTS)) > sides
        self.give(figures, Role.POINTS, unsure=unsure)

    def strangers(self) -> None:
        """Asks about a column with an unknown heading that may hold a partner or a total."""
        names, points = self.having(Role.NAMES), self.having(Role.POINTS)
        people = {word for profile in names for word in profile.words}
        places = [profile.column.index for profile in (*names, *points)]
        for profile in self.those(lambda it: it.kind is None and it.worded and len(points) > 1):
            among = min(places) < profile.column.index < max(places)
            familiar = len(profile.words & people) * 2 > len(profile.words)
            if among or familiar:
                self.give([profile], Role.UNUSED, unsure=True)
        if len(points) == 1 and len(names) > 1 and not points[0].mostly(Shape.TOTALS):
            loose = self.those(lambda it: it.numeric and it.kind in (None, *NAMES, *_OUTCOMES))
            self.give(loose, Role.POINTS, unsure=len(loose) > 1)

    def people(self, stacked: bool) -> None:
        def is_person(it: Profile) -> bool:
            if not any(map(str.isalpha, it.column.heading)):
                return it.numeric
            if it.kind in FIGURES:
                return bool(it.heading.rest or it.heading.marks)
            if it.kind in (Kind.HOST, Kind.EITHER) and it.heading.rest:
                return it.numeric and it.highest > FEW
            # A guest's only total may be mistyped, or turned into a date by Excel.
            figures = it.numeric or not it.filled or looks_mistyped(it)
            return figures and it.kind in (None, *NAMES, *_OUTCOMES)

        people = self.those(is_person)
        scores = {person_in(it.column.heading) for it in people if it.kind is not Kind.TOTAL}
        people = [
            it
            for it in people
            if it.kind is not Kind.TOTAL or person_in(it.column.heading) not in scores
        ]
        headed = any(profile.column.heading for profile in people)
        by_hand = bool(self.having(Role.HAND)) and not self.having(Role.DATE)
        # One may be called Nisan or May.
        months = [profile for profile in people if names_month(profile.column.heading)]
        for profile in people:
            unsure = stacked or (headed and not profile.column.heading)
            odd = is_unlike_totals(profile, people, self.rules, by_hand=by_hand)
            odd |= len(months) > 1 and profile in months
            self.give([profile], Role.UNUSED if odd else Role.PERSON, unsure=unsure or odd)
        for profile in self.those(lambda it: it.numeric and it.kind in _MAY_BE_A_NAME):
            # "Can Ay" and "Bill" are words that we know, and yet these could be their totals.
            if FEW < profile.highest < 3 * self.rules.target:
                sure = profile.kind is Kind.EITHER and len(people) < 2
                self.give([profile], Role.PERSON if sure else Role.UNUSED, unsure=not sure)
