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
from scorekeeper.web.i18n import N_, _

_ILLEGAL = {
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
_KINDS = {"run": N_("Run"), "set": N_("Set"), "twos": N_("Meld of twos")}
# By whether it is clean, and whether it is in trump.
_CANASTAS = {
    (True, False): N_("clean canasta, +%(bonus)s"),
    (False, False): N_("dirty canasta, +%(bonus)s"),
    (True, True): N_("clean canasta in trump, +%(bonus)s"),
    (False, True): N_("dirty canasta in trump, +%(bonus)s"),
}
_SLIDES = {
    "can_slide": N_("Until the run passes the eight, its two can slide home for a clean canasta."),
    "too_late": N_("The run has passed the eight, so it can no longer make a clean canasta."),
    "dirty_if_late": N_(
        "The canasta is dirty if the two slid home after the run passed the eight."
    ),
}
_SUIT_NAMES = {"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")}
_RANK_NAMES = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}


def card_face(card: Card) -> str:
    return "JK" if card == JOKER else card.rank + SUITS[card.suit]


def card_name(card: Card) -> str:
    if card == JOKER:
        return _("Joker")
    rank = _(_RANK_NAMES[card.rank]) if card.rank in _RANK_NAMES else card.rank
    return _("%(rank)s of %(suit)s", rank=rank, suit=suit_name(card.suit))


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def meld_summary(meld: Meld | IllegalMeld, trump: Card | None, rules: HouseRules) -> str:
    """A clean run is one that can open, wild or not. A clean canasta has no wild at all."""
    if isinstance(meld, IllegalMeld):
        return _(_ILLEGAL[meld.reason])
    parts = [
        _("Clean run") if meld.can_open and not meld.canasta else _(_KINDS[meld.kind]),
        _("%(points)s points", points=format_points(meld.points)),
    ]
    if meld.canasta:
        bonus = format_points(meld.bonus(trump, rules))
        parts.append(_(_CANASTAS[meld.clean, meld.in_trump(trump)], bonus=bonus))
    return " · ".join(parts)


def slide_note(meld: Meld | IllegalMeld) -> str:
    return _(_SLIDES[meld.slide]) if isinstance(meld, Meld) and meld.slide else ""


def conditions(opening: Opening) -> list[str]:
    """The two things that an opening needs, each with a tick or a cross."""
    run = _("You have a clean run") if opening.has_clean_run else _("No clean run")
    points = _(
        "%(points)s points, %(needed)s needed",
        points=format_points(opening.points),
        needed=format_points(opening.needed),
    )
    return [
        f"{'✓' if met else '✗'} {text}"
        for met, text in ((opening.has_clean_run, run), (opening.has_points, points))
    ]


def verdict(opening: Opening) -> str:
    if "illegal_meld" in opening.obstacles:
        return _("You cannot open: a meld is not legal")
    return _("You can open") if opening.opens else _("You cannot open")


def answer(opening: Opening) -> str:
    """The verdict, with what is lacking."""
    if opening.opens or "illegal_meld" in opening.obstacles:
        return verdict(opening)
    points = format_points(opening.needed - opening.points)
    if opening.has_clean_run:
        return _("You cannot open: %(points)s short", points=points)
    if opening.has_points:
        return _("You cannot open: no clean run")
    return _("You cannot open: no clean run, and %(points)s short", points=points)


def is_whole_hand(laid: Arrangement) -> bool:
    """A player who may meld has drawn a card."""
    return len(laid.left) + sum(len(meld.cards) for meld in laid.opening.melds) > HAND_SIZE


def going_first(laid: Arrangement, players: int | None) -> str:
    """With two or three players, the first to open must run out. `players` may be unknown."""
    if not is_whole_hand(laid):
        text = _("The first to open must also run out. Give your whole hand to find out.")
    elif laid.runs_out:
        return _("You run out too.")
    else:
        text = _("Not as the first to open: you do not run out.")
    return text if players else _("With two or three players: %(text)s", text=text)
