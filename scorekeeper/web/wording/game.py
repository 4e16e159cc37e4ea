"""Figures, queries and house rules by their names at the table."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from babel.numbers import format_decimal

from scorekeeper.rules import Query, Standing, format_points
from scorekeeper.translations import N_
from scorekeeper.web.i18n import _, isolated, language
from scorekeeper.web.wording.problems import fill

FIGURES = {
    "clean": N_("Clean canasta"),
    "dirty": N_("Dirty canasta"),
    "clean_trump": N_("Clean in trump"),
    "dirty_trump": N_("Dirty in trump"),
    "clean_twos": N_("Clean twos canasta"),
    "dirty_twos": N_("Dirty twos canasta"),
    "fiys_played": N_("Fiy played"),
    "fiys_unplayed": N_("Unplayed fiy"),
    "went_out": N_("Went out"),
    "never_opened": N_("Never opened"),
    "table": N_("On the table"),
    "hand": N_("Left in hand"),
    "score": N_("Score only"),
}
QUERIES = {
    "over_pack": N_("The cards add up to %(points)s, but the whole pack is worth %(most)s."),
    "table_too_low": N_(
        "These canastas alone are worth at least %(least)s, but the table shows %(points)s."
    ),
    "below_opening": N_("Opening takes %(least)s, but the table shows %(points)s."),
    "too_many_canastas": N_("The pack cannot make this many canastas."),
    "out_without_canasta": N_("Going out takes a canasta, but none is entered."),
    "out_before_fiys": N_("Nobody can go out before both fiys are taken."),
    "out_holding_cards": N_("A lone player who went out cannot still hold cards or a fiy."),
    "solo_without_fiy": N_("The solo is whoever took the first fiy, but no fiy is entered."),
    "score_too_high": N_("%(points)s in one hand would win a whole match. Is it mistyped?"),
    "score_too_low": N_("%(points)s is more than one hand can lose. Is it mistyped?"),
    "below_target": N_("Nobody reached %(least)s: the highest total is %(points)s."),
}
HOUSE_RULES = {
    "target": N_("Total that wins"),
    "rubik_line": N_("Rubik at or below"),
    "opening": N_("Points to open"),
    "raised_opening": N_("Points to open, once raised"),
    "raised_above": N_("Opening is raised above"),
    "clean": FIGURES["clean"],
    "dirty": FIGURES["dirty"],
    "clean_twos": FIGURES["clean_twos"],
    "dirty_twos": FIGURES["dirty_twos"],
    "trump_factor": N_("Trump multiplies by"),
    "going_out": N_("Going out"),
    "fiy": N_("Each fiy played"),
    "never_opened": N_("Never opened, per player"),
    "pair_rounding": N_("The pair's halves"),
    "raised_stays": N_("A raised opening"),
}
RAISED_STAYS = {
    "false": N_("Falls again with the total"),
    "true": N_("Stays for the whole match"),
}
PAIR_ROUNDINGS = {
    "exact": N_("Exact, to the quarter"),
    "half": N_("Rounded up to a half"),
    "whole": N_("Rounded up to a whole"),
}

# Turkish "with" follows the sound of a number's last word: beş'le, dokuz'la, yedi'yle.
_WITH_UNITS = ("", "le", "yle", "le", "le", "le", "yla", "yle", "le", "la")
_WITH_TENS = ("la", "la", "yle", "la", "la", "yle", "la", "le", "le", "la")


def figure(name: str) -> str:
    return _(FIGURES[name])


def house_rule(name: str) -> str:
    return _(HOUSE_RULES[name])


def house_rule_value(value: Decimal | str | bool) -> str:
    if isinstance(value, bool):
        return _(RAISED_STAYS[str(value).lower()])
    return _(PAIR_ROUNDINGS[value]) if isinstance(value, str) else format_points(value)


def pair_roundings() -> list[tuple[str, str]]:
    return [(name, _(label)) for name, label in PAIR_ROUNDINGS.items()]


def query(found: Query, players: Sequence[str]) -> str:
    text = fill(QUERIES[found.code], found.facts)
    return f"{join_names(found.seats, players)}: {text}" if found.seats else text


def join_names(seats: Iterable[int], players: Sequence[str] | Mapping[int, str]) -> str:
    return f" {_('&')} ".join(isolated(players[seat]) for seat in seats)


def opens_with(threshold: Decimal) -> str:
    points = format_points(threshold)
    if language() == "tr":
        tens, units = divmod(int(threshold), 10)
        points += "'" + ("la" if threshold % 1 else _WITH_UNITS[units] or _WITH_TENS[tens])
    return _("opens with %(points)s", points=points)


def outcome(result: Standing, players: Sequence[str]) -> list[str]:
    lines = []
    if result.finished:
        lines.append(_("%(names)s won!", names=join_names(result.winners, players)))
    if result.rubik:
        lines.append(_("%(names)s went rubik.", names=join_names(result.rubik, players)))
    return lines


def decimal(value: float, places: int) -> str:
    return format_decimal(value, f"0.{'0' * places}", locale=language())
