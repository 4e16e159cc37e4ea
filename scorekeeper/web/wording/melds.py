"""The checker's answers."""

from scorekeeper.rules import (
    Arrangement,
    Card,
    HouseRules,
    IllegalMeld,
    Meld,
    Opening,
    format_points,
)
from scorekeeper.rules.cards import JOKER, SUITS
from scorekeeper.rules.deal import HAND_SIZE
from scorekeeper.translations import N_
from scorekeeper.web.i18n import _

ILLEGAL_MELDS = {
    "too_short": N_("A meld needs at least three cards."),
    "too_long": N_("A run has fourteen cards at most, ace to ace."),
    "too_many_copies": N_("The pack has only two of each card, and three jokers."),
    "too_many_wilds": N_("A meld can hold only one wild."),
    "too_many_jokers": N_("A meld of twos can hold only one joker."),
    "mixed_suits": N_("A run is all one suit, and a set is all one rank."),
    "repeated_rank": N_("A run cannot hold the same card twice."),
    "wraps": N_("A run cannot turn the corner from the king, past the ace, to the two."),
    "gap": N_("The run has a gap that no wild fills."),
}
MELD_KINDS = {"run": N_("Run"), "set": N_("Set"), "twos": N_("Meld of twos")}
CANASTA_BONUSES = {
    "clean": N_("clean canasta, +%(bonus)s"),
    "dirty": N_("dirty canasta, +%(bonus)s"),
    "clean_trump": N_("clean canasta in trump, +%(bonus)s"),
    "dirty_trump": N_("dirty canasta in trump, +%(bonus)s"),
}
SLIDES = {
    "can_slide": N_("Until the run passes the eight, its two can slide home for a clean canasta."),
    "too_late": N_("The run has passed the eight, so it can no longer make a clean canasta."),
    "dirty_if_late": N_(
        "The canasta is dirty if the two slid home after the run passed the eight."
    ),
}
ANSWERS = {
    "clean_run": N_("Clean run"),
    "points": N_("%(points)s points"),
    "has_clean_run": N_("You have a clean run"),
    "no_clean_run": N_("No clean run"),
    "points_needed": N_("%(points)s points, %(needed)s needed"),
    "illegal_meld": N_("You cannot open: a meld is not legal"),
    "opens": N_("You can open"),
    "does_not_open": N_("You cannot open"),
    "lacks_points": N_("You cannot open: %(points)s short"),
    "lacks_run": N_("You cannot open: no clean run"),
    "lacks_both": N_("You cannot open: no clean run, and %(points)s short"),
    "may_run_out": N_("The first to open must also run out. Give your whole hand to find out."),
    "runs_out": N_("You run out too."),
    "does_not_run_out": N_("Not as the first to open: you do not run out."),
    "with_two_or_three": N_("With two or three players: %(text)s"),
}
CARD_NAMES = {"joker": N_("Joker"), "card": N_("%(rank)s of %(suit)s")}
SUIT_NAMES = {"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")}
RANK_NAMES = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}


def card_face(card: Card) -> str:
    return "JK" if card == JOKER else card.rank + SUITS[card.suit]


def card_name(card: Card) -> str:
    if card == JOKER:
        return _(CARD_NAMES["joker"])
    rank = _(RANK_NAMES[card.rank]) if card.rank in RANK_NAMES else card.rank
    return _(CARD_NAMES["card"], rank=rank, suit=suit_name(card.suit))


def suit_name(suit: str) -> str:
    return _(SUIT_NAMES[suit])


def meld_summary(meld: Meld | IllegalMeld, trump: Card | None, rules: HouseRules) -> str:
    """A clean run is one that can open, wild or not. A clean canasta has no wild at all."""
    if isinstance(meld, IllegalMeld):
        return _(ILLEGAL_MELDS[meld.reason])
    parts = [
        _(ANSWERS["clean_run"]) if meld.can_open and not meld.canasta else _(MELD_KINDS[meld.kind]),
        _(ANSWERS["points"], points=format_points(meld.points)),
    ]
    if meld.canasta:
        bonus = format_points(meld.bonus(trump, rules))
        kind = "clean" if meld.clean else "dirty"
        message = CANASTA_BONUSES[f"{kind}_trump" if meld.in_trump(trump) else kind]
        parts.append(_(message, bonus=bonus))
    return " · ".join(parts)


def slide_note(meld: Meld | IllegalMeld) -> str:
    return _(SLIDES[meld.slide]) if isinstance(meld, Meld) and meld.slide else ""


def conditions(opening: Opening) -> list[str]:
    """The two things that an opening needs, each with a tick or a cross."""
    run = _(ANSWERS["has_clean_run"]) if opening.has_clean_run else _(ANSWERS["no_clean_run"])
    points = _(
        ANSWERS["points_needed"],
        points=format_points(opening.points),
        needed=format_points(opening.needed),
    )
    return [
        f"{'✓' if met else '✗'} {text}"
        for met, text in ((opening.has_clean_run, run), (opening.has_points, points))
    ]


def verdict(opening: Opening) -> str:
    if "illegal_meld" in opening.obstacles:
        return _(ANSWERS["illegal_meld"])
    return _(ANSWERS["opens"]) if opening.opens else _(ANSWERS["does_not_open"])


def answer(opening: Opening) -> str:
    """The verdict, with what is lacking."""
    if opening.opens or "illegal_meld" in opening.obstacles:
        return verdict(opening)
    points = format_points(opening.needed - opening.points)
    if opening.has_clean_run:
        return _(ANSWERS["lacks_points"], points=points)
    if opening.has_points:
        return _(ANSWERS["lacks_run"])
    return _(ANSWERS["lacks_both"], points=points)


def is_whole_hand(laid: Arrangement) -> bool:
    """A player who may meld has drawn a card."""
    return len(laid.left) + sum(len(meld.cards) for meld in laid.opening.melds) > HAND_SIZE


def going_first(laid: Arrangement, players: int | None) -> str:
    """With two or three players, the first to open must run out. `players` may be unknown."""
    if not is_whole_hand(laid):
        text = _(ANSWERS["may_run_out"])
    elif laid.runs_out:
        return _(ANSWERS["runs_out"])
    else:
        text = _(ANSWERS["does_not_run_out"])
    return text if players else _(ANSWERS["with_two_or_three"], text=text)
