// The rule book's text. A figure in it is a fact from the rules, and its examples are judged by them.
import {
  Calculator,
  Crown,
  Hand,
  Layers,
  LockOpen,
  type LucideIcon,
  RefreshCw,
  Shuffle,
  Star,
  Users,
} from "lucide-preact";
import type { Card } from "../../rules/cards";
import type { HouseRules, Side } from "../../rules/records";
import { N_ } from "../../ui/words";

/** One that `opens` lays as many more cards as the threshold takes. */
export interface Example {
  melds: string[];
  opens?: boolean;
  trump?: Card;
}

export interface Passage {
  text: string;
  /** What this app has decided where tables differ, and no house rule changes. */
  ours?: string;
  /** What the house rules say. */
  house?: (rules: HouseRules) => string;
  examples?: Example[];
  worked?: { players: string[]; side: Side };
}

export interface Lesson {
  heading: string;
  icon: LucideIcon;
  passages: Passage[];
}

const each = (...melds: string[]): Example[] => melds.map((meld) => ({ melds: [meld] }));

const HALVES: Record<string, string> = {
  exact: N_("The halves are exact, to the quarter."),
  half: N_("Each half is rounded up to a half point."),
  whole: N_("Each half is rounded up to a whole point."),
};

export const STEPS = [
  N_(
    "Everyone gets %(hand_size)s cards. Two spare hands are set aside: each is a fiy. One card is turned up: that is the trump, or koz.",
  ),
  N_("On your turn, draw a card or take the whole discard pile. End it with a discard."),
  N_(
    "In between, lay melds: %(shortest)s or more cards of one rank, or of one suit in order. Jokers and twos are wild.",
  ),
  N_("A meld of %(canasta_size)s cards is a canasta, and earns the big points."),
  N_(
    "Out of cards? Take a fiy. If none is left and you have a canasta, the hand ends and is counted. The first to %(target)s wins.",
  ),
];

export const GLOSSARY = [
  [N_("Opening"), N_("Laying your first melds.")],
  [N_("Clean, dirty"), N_("Without a wild; with one.")],
  [N_("Trump"), N_("A canasta of its suit or rank earns %(trump_factor)s times the bonus.")],
  [N_("Fiy"), N_("The spare hand that you take on running out.")],
  [N_("Solo"), N_("Among three, whoever took the first fiy.")],
  [N_("Rubik"), N_("A heavy loss, like a gammon.")],
];

export const LESSONS: Record<string, Lesson> = {
  deal: {
    heading: N_("The deal"),
    icon: Shuffle,
    passages: [
      {
        text: N_(
          "Two to four play, with two decks and three jokers: %(pack_size)s cards. With four, those who sit opposite are partners and share one score.",
        ),
      },
      {
        text: N_(
          "One player cuts, and keeps any wilds found at the bottom of the cut. The player at their left deals.",
        ),
      },
      {
        text: N_(
          "Everyone ends up with %(hand_size)s cards, usually dealt as a three and then in twos. Two spare hands, the fiys, are dealt too: one before everybody's, one just before the dealer's own.",
        ),
      },
      {
        text: N_(
          "The player opposite the dealer turns up the trump card, trying again if it is wild.",
        ),
        ours: N_("With three players the cutter does this."),
      },
      {
        text: N_(
          "One card is turned up beside the stock, and the player at the dealer's left starts.",
        ),
        ours: N_("After each hand the deal passes to the left."),
      },
    ],
  },
  turn: {
    heading: N_("A turn"),
    icon: RefreshCw,
    passages: [
      {
        text: N_(
          "You may add to your partner's melds too. If you hold a single card, you may not take a pile of one.",
        ),
      },
      {
        text: N_(
          "Partners do not confer, except to ask “Shall I go out?”. It is bad manners to discard a wild while you hold anything else, and worse, with three players, to feed one to your partner.",
        ),
      },
    ],
  },
  melds: {
    heading: N_("Making melds"),
    icon: Layers,
    passages: [
      {
        text: N_(
          "A meld has three cards or more. A run is one suit in order. A set is one rank, and may hold the same card twice.",
        ),
        examples: each("5C 6C 7C 8C", "KD KD KS"),
      },
      {
        text: N_("An ace goes before the two or after the king, but a run never turns the corner."),
        ours: N_("The longest run has an ace at each end."),
        examples: each("KS AS 2S 3S"),
      },
      {
        text: N_(
          "A meld may hold one wild. Whoever later lays the card that it stands for moves the wild to either end, then and only then.",
        ),
        examples: each("9S JK JS", "7H 7S JK 2C"),
      },
      {
        text: N_(
          "A two in its own place, in its own suit, is an ordinary card, so that run has room for a wild as well.",
        ),
        examples: each("AH 2H 3H JK 5H"),
      },
    ],
  },
  opening: {
    heading: N_("How to open"),
    icon: LockOpen,
    passages: [
      {
        text: N_(
          "To open you need two things. One is a clean run: three natural cards of one suit in a row, though a wild may follow them. The other is points: your first melds, wilds included, must together be worth %(opening)s, or %(raised_opening)s once your total is above %(raised_above)s.",
        ),
        house: ({ raised_stays }) =>
          raised_stays
            ? N_("After that it stays %(raised_opening)s, even if your total falls.")
            : N_("If your total falls back, %(opening)s is enough again."),
        ours: N_("A side has opened once either partner has."),
        examples: [
          { melds: ["8H 9H 10H JK QH"], opens: true },
          { melds: ["9C 10C JK QC KC"], opens: true },
        ],
      },
    ],
  },
  canastas: {
    heading: N_("Canastas"),
    icon: Star,
    passages: [
      {
        text: N_(
          "A meld that reaches %(canasta_size)s cards is a canasta, and can go on growing. It is clean with no wild, and dirty with one. Its bonus is multiplied by %(trump_factor)s when it is a run in the trump card's suit or a set of its rank.",
        ),
        ours: N_("Trump does not raise the cards' own points."),
        examples: each("6S 7S 8S 9S 10S JS QS", "QH QH QS QC QD QD JK"),
      },
      {
        text: N_(
          "A two that stands in as a wild in a run of its own suit can slide home to its own place and stop being a wild, as long as the run has not passed the eight. Here the six arrives, the two goes home, and the ace completes a clean canasta.",
        ),
        examples: each("3D 4D 5D 2D 7D", "AD 2D 3D 4D 5D 6D 7D"),
      },
      {
        text: N_(
          "Twos can be melded by themselves, with one joker at most. Their canasta is the rarest, and trump never multiplies it.",
        ),
        examples: each("2S 2S 2H 2H 2D 2C JK"),
      },
    ],
  },
  fiys: {
    heading: N_("Fiys and going out"),
    icon: Hand,
    passages: [
      {
        text: N_(
          "One player may take both fiys. If you run out without a discard, you play the fiy at once. To go out, either partner's canasta will do.",
        ),
      },
      {
        text: N_("A fiy earns its bonus only once you have played from it."),
        ours: N_(
          "The cards of an unplayed one count as left in hand. Only ending the hand earns the bonus for going out. If the stock runs out, nobody gets it and everything else counts as usual.",
        ),
      },
    ],
  },
  counting: {
    heading: N_("Adding up a hand"),
    icon: Calculator,
    passages: [
      {
        text: N_(
          "Say the trump is the four of hearts. Ali and Can have laid these melds and played one fiy. When an opponent goes out, they still hold a king and a five.",
        ),
        examples: [
          { melds: ["3H 4H 5H 6H 7H 8H 9H", "QS QS QC QD QD QH JK", "AS AD AC"], trump: "4H" },
        ],
        worked: {
          players: ["Ali", "Ayşe", "Can", "Elif"],
          side: { seats: [0, 2], dirty: 1, clean_trump: 1, fiys_played: 1, table: 16, hand: 1.5 },
        },
      },
      {
        text: N_(
          "A side that never opened counts no cards, and scores %(never_opened)s for each of its players.",
        ),
      },
    ],
  },
  few: {
    heading: N_("With two or three players"),
    icon: Users,
    passages: [
      {
        text: N_(
          "With two, the first to open must lay down the whole hand at once, and so takes the fiy.",
        ),
      },
      {
        text: N_(
          "With three, the first fiy has %(first_fiy)s cards and is won in the same way. Whoever takes it plays solo against the other two, whose joint score is halved between them.",
        ),
        house: ({ pair_rounding }) => HALVES[pair_rounding],
        ours: N_(
          "Nobody opens before the first fiy, and the solo is found anew in every hand. If nobody takes a fiy, each of the three is scored alone.",
        ),
        worked: {
          players: ["Can", "Ali", "Ayşe"],
          side: { seats: [1, 2], clean: 1, dirty: 1, fiys_played: 1, table: 24.5, hand: 7 },
        },
      },
    ],
  },
  winning: {
    heading: N_("Winning, and rubik"),
    icon: Crown,
    passages: [
      {
        text: N_("%(target)s wins. A loser on %(rubik_line)s or less goes rubik."),
        ours: N_(
          "The highest total wins, whoever went out. If opponents are level at the top, play goes on. A win is %(win_points)s point, and %(rubik_points)s points with a rubik.",
        ),
      },
    ],
  },
};
