// A whole match: running totals, thresholds, the win and rubik.
import { openingFor } from "./house";
import { type Hand, type HouseRules, type Match, seatsOf, startingTotals, teams } from "./records";
import { scoreSide, type SideScore } from "./scoring";

/** Each list of points has one value for each seat. */
export interface ScoredHand {
  hand: Hand;
  sides: SideScore[];
  scores: number[];
  before: number[];
  /** As a standing's, before this hand. */
  deciding: number[];
  totals: number[];
  counted: boolean;
}

export interface Standing {
  rules: HouseRules;
  hands: ScoredHand[];
  totals: number[];
  /** The totals that set the thresholds: the present ones, or under `raised_stays` the highest yet. */
  deciding: number[];
  /** The seats that need the raised opening. */
  raised: number[];
  /** The card points that each seat needs in order to open. */
  opening: number[];
  winners: number[];
  rubik: number[];
  finished: boolean;
  /** Opponents share a winning total, so play goes on. */
  tied: boolean;
}

/** Scores a match that `checkMatch` accepts. */
export function standing(match: Match): Standing {
  const { rules, result } = match;
  const seats = seatsOf(match.players.length);
  let totals = result ?? startingTotals(match);
  let deciding = totals;
  let winners = result ? leaders(result) : [];
  const reached = () => Math.max(...totals) >= rules.target;
  const hands = match.hands.map((hand) => {
    const sides = hand.sides.map((side) => scoreSide(side, seats.length, rules));
    const scores = seats.map(
      (seat) => sides.find(({ side }) => side.seats.includes(seat))?.share ?? 0,
    );
    const before = totals;
    const counted = !winners.length;
    if (counted) {
      totals = before.map((total, seat) => total + scores[seat]);
      if (reached()) winners = leaders(totals);
    }
    const scored = { hand, sides, scores, before, deciding, totals, counted };
    deciding = rules.raised_stays
      ? totals.map((total, seat) => Math.max(total, deciding[seat]))
      : totals;
    return scored;
  });
  const finished = winners.length > 0;
  // A past result may have stopped short of the target, and then nobody goes rubik.
  const losers = finished && reached() ? seats.filter((seat) => !winners.includes(seat)) : [];
  return {
    rules,
    hands,
    totals,
    deciding,
    raised: seats.filter((seat) => deciding[seat] > rules.raised_above),
    opening: deciding.map((total) => openingFor(rules, total)),
    winners,
    rubik: losers.filter((seat) => totals[seat] <= rules.rubik_line),
    finished,
    tied: !finished && reached(),
  };
}

/** The team with the highest total; nobody if opponents share it. */
export function leaders(totals: number[]): number[] {
  const highest = teams(totals.length).filter(([seat]) => totals[seat] === Math.max(...totals));
  return highest.length === 1 ? highest[0] : [];
}

/** The seats that this hand took past the line for the raised opening. */
export const raisedBy = ({ deciding, totals }: ScoredHand, rules: HouseRules): number[] =>
  seatsOf(totals.length).filter(
    (seat) => deciding[seat] <= rules.raised_above && rules.raised_above < totals[seat],
  );

export const toWin = ({ rules, totals }: Standing, seat: number): number =>
  Math.max(rules.target - totals[seat], 0);

/** The least that lifts this seat above the rubik line; zero once it is there. */
export function toEscapeRubik({ rules, totals }: Standing, seat: number): number {
  const short = rules.rubik_line - totals[seat];
  const step = totals.length === 3 ? 0.25 : 0.5;
  return short < 0 ? 0 : (Math.floor(short / step) + 1) * step;
}
