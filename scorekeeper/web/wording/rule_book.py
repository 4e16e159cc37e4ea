"""The rule book's text and examples. `scripts/build_values.py` copies them for the browser."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from scorekeeper.rules import HouseRules, Side, cards, deal, format_points, parse_meld
from scorekeeper.rules.house import BOUNDS
from scorekeeper.rules.melds import CANASTA_SIZE, SHORTEST_MELD
from scorekeeper.rules.scoring import weights
from scorekeeper.web.i18n import N_


@dataclass(frozen=True)
class Example:
    """With `spare` melds it shows an opening, and lays as many of them as the threshold takes."""

    name: str
    melds: tuple[str, ...]
    spare: tuple[str, ...] = ()
    trump: str = ""


@dataclass(frozen=True)
class Worked:
    players: tuple[str, ...]
    side: Side


@dataclass(frozen=True)
class Passage:
    """`ours` is what this app has decided where tables differ."""

    text: str
    ours: str = ""
    examples: tuple[Example, ...] = ()
    worked: Worked | None = None


@dataclass(frozen=True)
class Lesson:
    heading: str
    passages: tuple[Passage, ...]
    numbered: bool = False


def facts(house: HouseRules) -> dict[str, str]:
    """The figures that any passage may name."""
    figures: dict[str, Decimal | int] = {
        **dict(weights(house)),
        **{name: getattr(house, name) for name in BOUNDS},
        "pack_size": cards.PACK_SIZE,
        "hand_size": deal.HAND_SIZE,
        "first_fiy": deal.FIRST_FIY_FOR_THREE,
        "canasta_size": CANASTA_SIZE,
        "low_card": cards.LOW_CARD,
        "high_card": cards.HIGH_CARD,
        "ace": cards.ACE,
    }
    return {name: format_points(value) for name, value in figures.items()}


def _opening(name: str, run: str) -> Example:
    """The rest of the pack is spare, in sets, so that any house's threshold can be reached."""
    rest = [*(Counter(cards.COPIES) - Counter(parse_meld(run))).elements()]
    sets = []
    for rank in ("A", *reversed(cards.RANKS[1:])):
        of_rank = [card for card in rest if card.rank == rank]
        mixed = of_rank[::2] + of_rank[1::2]
        sets += [mixed[:SHORTEST_MELD], mixed[SHORTEST_MELD:]]
    for index in range(rest.count(cards.JOKER)):
        sets[~index].append(cards.JOKER)
    return Example(name, (run,), tuple(" ".join(map(str, meld)) for meld in sets))


LESSONS = (
    Lesson(
        "",
        (
            Passage(
                N_("Kanasta is learnt at the table, and tables differ."),
                ours=N_("Where they may differ, what this app does is marked like this."),
            ),
        ),
    ),
    Lesson(
        N_("The idea"),
        (
            Passage(
                N_(
                    "Two, three or four people play, with two decks and three jokers: "
                    "%(pack_size)s cards. You get rid of your cards by laying them on the table "
                    "in melds. Long melds, called canastas, earn the big points. Jokers and twos "
                    "are wild: they stand in for any card."
                )
            ),
            Passage(
                N_(
                    "With four, those who sit opposite are partners for the whole match and share "
                    "one score."
                )
            ),
        ),
    ),
    Lesson(
        N_("The deal"),
        (
            Passage(
                N_(
                    "One player cuts, and keeps any wilds found at the bottom of the cut. The "
                    "player at their left deals."
                )
            ),
            Passage(
                N_(
                    "Everyone ends up with %(hand_size)s cards, usually dealt as a three and then "
                    "in twos. Two spare hands, the fiys, are dealt too: one before everybody's, "
                    "one just before the dealer's own."
                )
            ),
            Passage(
                N_(
                    "The player opposite the dealer turns up the trump card, trying again if it "
                    "is wild."
                ),
                ours=N_("With three players the cutter does this."),
            ),
            Passage(
                N_(
                    "One card is turned up beside the stock, and the player at the dealer's left "
                    "starts."
                ),
                ours=N_("After each hand the deal passes to the left."),
            ),
        ),
        numbered=True,
    ),
    Lesson(
        N_("A turn"),
        (
            Passage(
                N_(
                    "Draw one card, or pick up the whole discard pile. Lay melds or add to your "
                    "side's, if you wish. Then discard one card. If you hold a single card, you "
                    "may not take a pile of one."
                )
            ),
            Passage(
                N_(
                    "Partners do not confer, except to ask “Shall I go out?”. It is bad manners "
                    "to discard a wild while you hold anything else, and worse, with three "
                    "players, to feed one to your partner."
                )
            ),
        ),
    ),
    Lesson(
        N_("Making melds"),
        (
            Passage(
                N_(
                    "A meld has three cards or more. A run is one suit in order. A set is one "
                    "rank, and may hold the same card twice."
                ),
                examples=(
                    Example("run", ("5C 6C 7C 8C",)),
                    Example("set", ("KD KD KS",)),
                ),
            ),
            Passage(
                N_(
                    "An ace goes before the two or after the king, but a run never turns the "
                    "corner."
                ),
                ours=N_("The longest run has an ace at each end."),
                examples=(Example("wraps", ("KS AS 2S 3S",)),),
            ),
            Passage(
                N_(
                    "A meld may hold one wild. Whoever later lays the card that it stands for "
                    "moves the wild to either end, then and only then."
                ),
                examples=(
                    Example("wild", ("9S JK JS",)),
                    Example("two_wilds", ("7H 7S JK 2C",)),
                ),
            ),
            Passage(
                N_(
                    "A two in its own place, in its own suit, is an ordinary card, so that run "
                    "has room for a wild as well."
                ),
                examples=(Example("natural_two", ("AH 2H 3H JK 5H",)),),
            ),
        ),
    ),
    Lesson(
        N_("How to open"),
        (
            Passage(
                N_(
                    "To open you need two things. One is a clean run: three natural cards of one "
                    "suit in a row, though a wild may follow them. The other is points: your "
                    "first melds, wilds included, must together be worth %(opening)s, or "
                    "%(raised_opening)s while your total is above %(raised_above)s."
                ),
                ours=N_(
                    "The current total decides, so the threshold can come down again. A side has "
                    "opened once either partner has."
                ),
                examples=(
                    _opening("opens", "8H 9H 10H JK QH"),
                    _opening("split_run", "9C 10C JK QC KC"),
                ),
            ),
        ),
    ),
    Lesson(
        N_("Canastas"),
        (
            Passage(
                N_(
                    "A meld that reaches %(canasta_size)s cards is a canasta, and can go on "
                    "growing. It is clean with no wild, and dirty with one. Its bonus is "
                    "multiplied by %(trump_factor)s when it is a run in the trump card's suit or "
                    "a set of its rank."
                ),
                ours=N_("Trump does not raise the cards' own points."),
                examples=(
                    Example("clean_canasta", ("6S 7S 8S 9S 10S JS QS",)),
                    Example("dirty_canasta", ("QH QH QS QC QD QD JK",)),
                ),
            ),
            Passage(
                N_(
                    "A two that stands in as a wild in a run of its own suit can slide home to "
                    "its own place and stop being a wild, as long as the run has not passed the "
                    "eight. Here the six arrives, the two goes home, and the ace completes a "
                    "clean canasta."
                ),
                examples=(
                    Example("sliding", ("3D 4D 5D 2D 7D",)),
                    Example("slid", ("AD 2D 3D 4D 5D 6D 7D",)),
                ),
            ),
            Passage(
                N_(
                    "Twos can be melded by themselves, with one joker at most. Their canasta is "
                    "the rarest, and trump never multiplies it."
                ),
                examples=(Example("twos", ("2S 2S 2H 2H 2D 2C JK",)),),
            ),
        ),
    ),
    Lesson(
        N_("Fiys and going out"),
        (
            Passage(
                N_(
                    "The first player to run out of cards picks up the first fiy and plays on. "
                    "The next to run out, who may be the same player, gets the second. If you run "
                    "out without a discard, you play the fiy at once. When both are gone, "
                    "running out ends the hand, and for that your side needs a canasta."
                )
            ),
            Passage(
                N_("A fiy earns its bonus only once you have played from it."),
                ours=N_(
                    "The cards of an unplayed one count as left in hand. Only ending the hand "
                    "earns the bonus for going out. If the stock runs out, nobody gets it and "
                    "everything else counts as usual."
                ),
            ),
        ),
    ),
    Lesson(
        N_("Adding up a hand"),
        (
            Passage(
                N_(
                    "Count the canastas: %(clean)s for a clean one and %(dirty)s for a dirty one, "
                    "or %(clean_trump)s and %(dirty_trump)s in trump. One of twos is "
                    "%(clean_twos)s clean and %(dirty_twos)s dirty."
                )
            ),
            Passage(N_("Add %(fiy)s for each fiy played, and %(going_out)s for going out.")),
            Passage(
                N_(
                    "Add every card on the table, those in canastas too: %(low_card)s from three "
                    "to seven, %(high_card)s from eight to king and for a two or a joker, and "
                    "%(ace)s for an ace."
                )
            ),
            Passage(N_("Take off the cards left in hand, your partner's too, at the same values.")),
        ),
        numbered=True,
    ),
    Lesson(
        "",
        (
            Passage(
                N_(
                    "Say the trump is the four of hearts. Ali and Can have laid these melds and "
                    "played one fiy. When an opponent goes out, they still hold a king and a "
                    "five."
                ),
                examples=(
                    Example(
                        "added_up",
                        ("3H 4H 5H 6H 7H 8H 9H", "QS QS QC QD QD QH JK", "AS AD AC"),
                        trump="4H",
                    ),
                ),
                worked=Worked(
                    ("Ali", "Ayşe", "Can", "Elif"),
                    Side(
                        seats=(0, 2),
                        clean_trump=1,
                        dirty=1,
                        fiys_played=1,
                        table=Decimal(16),
                        hand=Decimal("1.5"),
                    ),
                ),
            ),
            Passage(
                N_(
                    "A side that never opened counts no cards, and scores %(never_opened)s for "
                    "each of its players."
                )
            ),
        ),
    ),
    Lesson(
        N_("With two or three players"),
        (
            Passage(
                N_(
                    "With two, the first to open must lay down the whole hand at once, and so "
                    "takes the fiy."
                )
            ),
            Passage(
                N_(
                    "With three, the first fiy has %(first_fiy)s cards and is won in the same "
                    "way. Whoever takes it plays solo against the other two, whose joint score is "
                    "halved between them."
                ),
                ours=N_(
                    "Nobody opens before that, and the solo is found anew in every hand. Unless "
                    "house rules round them, the halves are exact. If nobody takes a fiy, each of "
                    "the three is scored alone."
                ),
                worked=Worked(
                    ("Can", "Ali", "Ayşe"),
                    Side(
                        seats=(1, 2),
                        clean=1,
                        dirty=1,
                        fiys_played=1,
                        table=Decimal("24.5"),
                        hand=Decimal(7),
                    ),
                ),
            ),
        ),
    ),
    Lesson(
        N_("Winning, and rubik"),
        (
            Passage(
                N_(
                    "The match ends with the hand that takes someone to %(target)s. Every loser "
                    "who is then on %(rubik_line)s or less goes rubik, a heavy loss like a gammon "
                    "in backgammon."
                ),
                ours=N_(
                    "The highest total wins, whoever went out. If opponents are level at the top, "
                    "play goes on. In a series, a win with a rubik counts as two."
                ),
            ),
        ),
    ),
)
