// Generated from the Python by `python -m scripts.build_values`. Do not edit.
import { N_ } from "../kit/words";
import type { Lesson } from "./shapes";

export const LESSONS: Lesson[] = [
  {
    "passages": [
      {
        "text": N_("Kanasta is learnt at the table, and tables differ."),
        "ours": N_("Where they may differ, what this app does is marked like this.")
      }
    ]
  },
  {
    "heading": N_("The idea"),
    "passages": [
      {
        "text": N_("Two, three or four people play, with two decks and three jokers: %(pack_size)s cards. You get rid of your cards by laying them on the table in melds. Long melds, called canastas, earn the big points. Jokers and twos are wild: they stand in for any card.")
      },
      {
        "text": N_("With four, those who sit opposite are partners for the whole match and share one score.")
      }
    ]
  },
  {
    "heading": N_("The deal"),
    "passages": [
      {
        "text": N_("One player cuts, and keeps any wilds found at the bottom of the cut. The player at their left deals.")
      },
      {
        "text": N_("Everyone ends up with %(hand_size)s cards, usually dealt as a three and then in twos. Two spare hands, the fiys, are dealt too: one before everybody's, one just before the dealer's own.")
      },
      {
        "text": N_("The player opposite the dealer turns up the trump card, trying again if it is wild."),
        "ours": N_("With three players the cutter does this.")
      },
      {
        "text": N_("One card is turned up beside the stock, and the player at the dealer's left starts."),
        "ours": N_("After each hand the deal passes to the left.")
      }
    ],
    "numbered": true
  },
  {
    "heading": N_("A turn"),
    "passages": [
      {
        "text": N_("Draw one card, or pick up the whole discard pile. Lay melds or add to your side's, if you wish. Then discard one card. If you hold a single card, you may not take a pile of one.")
      },
      {
        "text": N_("Partners do not confer, except to ask “Shall I go out?”. It is bad manners to discard a wild while you hold anything else, and worse, with three players, to feed one to your partner.")
      }
    ]
  },
  {
    "heading": N_("Making melds"),
    "passages": [
      {
        "text": N_("A meld has three cards or more. A run is one suit in order. A set is one rank, and may hold the same card twice."),
        "examples": [
          {
            "name": "run",
            "melds": [
              "5C 6C 7C 8C"
            ]
          },
          {
            "name": "set",
            "melds": [
              "KD KD KS"
            ]
          }
        ]
      },
      {
        "text": N_("An ace goes before the two or after the king, but a run never turns the corner."),
        "ours": N_("The longest run has an ace at each end."),
        "examples": [
          {
            "name": "wraps",
            "melds": [
              "KS AS 2S 3S"
            ]
          }
        ]
      },
      {
        "text": N_("A meld may hold one wild. Whoever later lays the card that it stands for moves the wild to either end, then and only then."),
        "examples": [
          {
            "name": "wild",
            "melds": [
              "9S JK JS"
            ]
          },
          {
            "name": "two_wilds",
            "melds": [
              "7H 7S JK 2C"
            ]
          }
        ]
      },
      {
        "text": N_("A two in its own place, in its own suit, is an ordinary card, so that run has room for a wild as well."),
        "examples": [
          {
            "name": "natural_two",
            "melds": [
              "AH 2H 3H JK 5H"
            ]
          }
        ]
      }
    ]
  },
  {
    "heading": N_("How to open"),
    "passages": [
      {
        "text": N_("To open you need two things. One is a clean run: three natural cards of one suit in a row, though a wild may follow them. The other is points: your first melds, wilds included, must together be worth %(opening)s, or %(raised_opening)s while your total is above %(raised_above)s."),
        "ours": N_("The current total decides, so the threshold can come down again. A side has opened once either partner has."),
        "examples": [
          {
            "name": "opens",
            "melds": [
              "8H 9H 10H JK QH"
            ],
            "spare": [
              "AS AH AD",
              "AC AS AH AD AC",
              "KS KH KD",
              "KC KS KH KD KC",
              "QS QH QD",
              "QC QS QD QC",
              "JS JH JD",
              "JC JS JH JD JC",
              "10S 10H 10D",
              "10C 10S 10D 10C",
              "9S 9H 9D",
              "9C 9S 9D 9C",
              "8S 8H 8D",
              "8C 8S 8D 8C",
              "7S 7H 7D",
              "7C 7S 7H 7D 7C",
              "6S 6H 6D",
              "6C 6S 6H 6D 6C",
              "5S 5H 5D",
              "5C 5S 5H 5D 5C",
              "4S 4H 4D",
              "4C 4S 4H 4D 4C",
              "3S 3H 3D",
              "3C 3S 3H 3D 3C",
              "2S 2H 2D JK",
              "2C 2S 2H 2D 2C JK"
            ]
          },
          {
            "name": "split_run",
            "melds": [
              "9C 10C JK QC KC"
            ],
            "spare": [
              "AS AH AD",
              "AC AS AH AD AC",
              "KS KH KD",
              "KC KS KH KD",
              "QS QH QD",
              "QC QS QH QD",
              "JS JH JD",
              "JC JS JH JD JC",
              "10S 10H 10D",
              "10C 10S 10H 10D",
              "9S 9H 9D",
              "9C 9S 9H 9D",
              "8S 8H 8D",
              "8C 8S 8H 8D 8C",
              "7S 7H 7D",
              "7C 7S 7H 7D 7C",
              "6S 6H 6D",
              "6C 6S 6H 6D 6C",
              "5S 5H 5D",
              "5C 5S 5H 5D 5C",
              "4S 4H 4D",
              "4C 4S 4H 4D 4C",
              "3S 3H 3D",
              "3C 3S 3H 3D 3C",
              "2S 2H 2D JK",
              "2C 2S 2H 2D 2C JK"
            ]
          }
        ]
      }
    ]
  },
  {
    "heading": N_("Canastas"),
    "passages": [
      {
        "text": N_("A meld that reaches %(canasta_size)s cards is a canasta, and can go on growing. It is clean with no wild, and dirty with one. Its bonus is multiplied by %(trump_factor)s when it is a run in the trump card's suit or a set of its rank."),
        "ours": N_("Trump does not raise the cards' own points."),
        "examples": [
          {
            "name": "clean_canasta",
            "melds": [
              "6S 7S 8S 9S 10S JS QS"
            ]
          },
          {
            "name": "dirty_canasta",
            "melds": [
              "QH QH QS QC QD QD JK"
            ]
          }
        ]
      },
      {
        "text": N_("A two that stands in as a wild in a run of its own suit can slide home to its own place and stop being a wild, as long as the run has not passed the eight. Here the six arrives, the two goes home, and the ace completes a clean canasta."),
        "examples": [
          {
            "name": "sliding",
            "melds": [
              "3D 4D 5D 2D 7D"
            ]
          },
          {
            "name": "slid",
            "melds": [
              "AD 2D 3D 4D 5D 6D 7D"
            ]
          }
        ]
      },
      {
        "text": N_("Twos can be melded by themselves, with one joker at most. Their canasta is the rarest, and trump never multiplies it."),
        "examples": [
          {
            "name": "twos",
            "melds": [
              "2S 2S 2H 2H 2D 2C JK"
            ]
          }
        ]
      }
    ]
  },
  {
    "heading": N_("Fiys and going out"),
    "passages": [
      {
        "text": N_("The first player to run out of cards picks up the first fiy and plays on. The next to run out, who may be the same player, gets the second. If you run out without a discard, you play the fiy at once. When both are gone, running out ends the hand, and for that your side needs a canasta.")
      },
      {
        "text": N_("A fiy earns its bonus only once you have played from it."),
        "ours": N_("The cards of an unplayed one count as left in hand. Only ending the hand earns the bonus for going out. If the stock runs out, nobody gets it and everything else counts as usual.")
      }
    ]
  },
  {
    "heading": N_("Adding up a hand"),
    "passages": [
      {
        "text": N_("Count the canastas: %(clean)s for a clean one and %(dirty)s for a dirty one, or %(clean_trump)s and %(dirty_trump)s in trump. One of twos is %(clean_twos)s clean and %(dirty_twos)s dirty.")
      },
      {
        "text": N_("Add %(fiy)s for each fiy played, and %(going_out)s for going out.")
      },
      {
        "text": N_("Add every card on the table, those in canastas too: %(low_card)s from three to seven, %(high_card)s from eight to king and for a two or a joker, and %(ace)s for an ace.")
      },
      {
        "text": N_("Take off the cards left in hand, your partner's too, at the same values.")
      }
    ],
    "numbered": true
  },
  {
    "passages": [
      {
        "text": N_("Say the trump is the four of hearts. Ali and Can have laid these melds and played one fiy. When an opponent goes out, they still hold a king and a five."),
        "examples": [
          {
            "name": "added_up",
            "melds": [
              "3H 4H 5H 6H 7H 8H 9H",
              "QS QS QC QD QD QH JK",
              "AS AD AC"
            ],
            "trump": "4H"
          }
        ],
        "worked": {
          "players": [
            "Ali",
            "Ayşe",
            "Can",
            "Elif"
          ],
          "side": {
            "seats": [
              0,
              2
            ],
            "dirty": 1,
            "clean_trump": 1,
            "fiys_played": 1,
            "table": 16,
            "hand": 1.5
          }
        }
      },
      {
        "text": N_("A side that never opened counts no cards, and scores %(never_opened)s for each of its players.")
      }
    ]
  },
  {
    "heading": N_("With two or three players"),
    "passages": [
      {
        "text": N_("With two, the first to open must lay down the whole hand at once, and so takes the fiy.")
      },
      {
        "text": N_("With three, the first fiy has %(first_fiy)s cards and is won in the same way. Whoever takes it plays solo against the other two, whose joint score is halved between them."),
        "ours": N_("Nobody opens before that, and the solo is found anew in every hand. Unless house rules round them, the halves are exact. If nobody takes a fiy, each of the three is scored alone."),
        "worked": {
          "players": [
            "Can",
            "Ali",
            "Ayşe"
          ],
          "side": {
            "seats": [
              1,
              2
            ],
            "clean": 1,
            "dirty": 1,
            "fiys_played": 1,
            "table": 24.5,
            "hand": 7
          }
        }
      }
    ]
  },
  {
    "heading": N_("Winning, and rubik"),
    "passages": [
      {
        "text": N_("The match ends with the hand that takes someone to %(target)s. Every loser who is then on %(rubik_line)s or less goes rubik, a heavy loss like a gammon in backgammon."),
        "ours": N_("The highest total wins, whoever went out. If opponents are level at the top, play goes on. In a series, a win with a rubik counts as two.")
      }
    ]
  }
];
