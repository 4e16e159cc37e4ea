"""The game of Kanasta, in the standard library alone.

Players are known by their seat, counted from 0. Points are exact `Decimal` values.
"""

from scorekeeper.rules.arranging import Arrangement, arrange
from scorekeeper.rules.cards import Card, parse_card, parse_trump
from scorekeeper.rules.checks import check_hand, check_match
from scorekeeper.rules.deal import Deal, dealers
from scorekeeper.rules.house import STANDARD, HouseRules
from scorekeeper.rules.melds import IllegalMeld, Meld, read_meld
from scorekeeper.rules.names import clean_name, find_name
from scorekeeper.rules.opening import Opening, judge_opening, parse_meld
from scorekeeper.rules.points import format_points, parse_points, plain_number
from scorekeeper.rules.problems import Place, Problem, Refused
from scorekeeper.rules.queries import Query
from scorekeeper.rules.records import Hand, Match, Side, teams
from scorekeeper.rules.scoring import Item, SideScore, score_side
from scorekeeper.rules.standings import ScoredHand, Standing, standing

__all__ = [
    "STANDARD",
    "Arrangement",
    "Card",
    "Deal",
    "Hand",
    "HouseRules",
    "IllegalMeld",
    "Item",
    "Match",
    "Meld",
    "Opening",
    "Place",
    "Problem",
    "Query",
    "Refused",
    "ScoredHand",
    "Side",
    "SideScore",
    "Standing",
    "arrange",
    "check_hand",
    "check_match",
    "clean_name",
    "dealers",
    "find_name",
    "format_points",
    "judge_opening",
    "parse_card",
    "parse_meld",
    "parse_points",
    "parse_trump",
    "plain_number",
    "read_meld",
    "score_side",
    "standing",
    "teams",
]
