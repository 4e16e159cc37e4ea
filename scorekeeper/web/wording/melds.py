"""The checker's answers."""

from scorekeeper.rules import Card, HouseRules, IllegalMeld, Meld, Opening, format_points
from scorekeeper.rules.cards import JOKER, SUITS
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
_KINDS = {
    ("run", True): N_("Clean run"),
    ("run", False): N_("Dirty run"),
    ("set", True): N_("Clean set"),
    ("set", False): N_("Dirty set"),
    ("twos", True): N_("Clean meld of twos"),
    ("twos", False): N_("Dirty meld of twos"),
}
_SLIDES = {
    "can_slide": N_("The two can still slide home and leave the run clean, up to the eight."),
    "too_late": N_("The run has passed the eight, so its two can no longer make it clean."),
    "dirty_if_late": N_("Dirty, if the two slid home after the run had passed the eight."),
}
_OBSTACLES = {
    "illegal_meld": N_("one of the melds is not legal"),
    "short": N_("%(short)s short of %(needed)s"),
    "no_natural_run": N_("no three natural cards in a row"),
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
    if isinstance(meld, IllegalMeld):
        return _(_ILLEGAL[meld.reason])
    parts = [
        _(_KINDS[meld.kind, meld.clean]),
        _("%(points)s points", points=format_points(meld.points)),
    ]
    if meld.canasta:
        bonus = (
            N_("canasta in trump, +%(bonus)s")
            if meld.in_trump(trump)
            else N_("canasta, +%(bonus)s")
        )
        parts.append(_(bonus, bonus=format_points(meld.bonus(trump, rules))))
    return " · ".join(parts)


def slide_note(meld: Meld | IllegalMeld) -> str:
    return _(_SLIDES[meld.slide]) if isinstance(meld, Meld) and meld.slide else ""


def verdict(opening: Opening) -> str:
    facts = {
        "points": format_points(opening.points),
        "needed": format_points(opening.needed),
        "short": format_points(opening.needed - opening.points),
    }
    if opening.opens:
        return _("You can open: %(points)s points, and %(needed)s are needed.", **facts)
    reasons = "; ".join(_(_OBSTACLES[obstacle], **facts) for obstacle in opening.obstacles)
    return _("You cannot open: %(reasons)s.", reasons=reasons)
