// Refusals of one hand.
import { type Span, spanProblems } from "./points";
import { at, type Problem, problem, refuseAny } from "./problems";
import type { Hand, Side, SideField } from "./records";
import {
  canastasOf,
  figure,
  filledFields,
  fiysOf,
  isBare,
  isHalved,
  seatsOf,
  soloOf,
  teams,
  totalOf,
  twosOf,
} from "./records";
import {
  CARD_POINTS,
  CARD_POINTS_SPAN,
  COUNT_SPAN,
  COUNTS,
  FIYS,
  PAIR_SCORE_SPAN,
  SCORE_SPAN,
} from "./values";

type Checked = Pick<Hand, "sides"> & Partial<Hand>;

/** Refuses with every problem of the first kind found: numbers, sides, then play. */
export function checkHand(hand: Checked, playerCount: number): void {
  refuseAny(
    hand.sides.flatMap((side, index) =>
      [...numberProblems(side, playerCount)].map((found) => at(found, { side: index + 1 })),
    ),
  );
  refuseAny(seatingProblems(hand, playerCount));
  refuseAny(playProblems(hand.sides));
}

export const dealerProblems = (
  seat: Checked["dealer"],
  playerCount: number,
  field: string,
): Problem[] =>
  seat == null || seatsOf(playerCount).includes(seat)
    ? []
    : [problem("bad_players", "bad_dealer", {}, { field })];

function* numberProblems(side: Side, playerCount: number): Iterable<Problem> {
  const outside = (fields: readonly SideField[], span: Span) =>
    fields.flatMap((field) => spanProblems(figure(side, field), span, field));
  yield* outside(COUNTS, COUNT_SPAN);
  yield* outside(CARD_POINTS, CARD_POINTS_SPAN);
  yield* outside(["score"], isHalved(side, playerCount) ? PAIR_SCORE_SPAN : SCORE_SPAN);
  if (isBare(side) && filledFields(side).length > 1)
    yield problem("unknown_field", "score_beside_figures", {}, { field: "score" });
}

function isSoloAndPair(hand: Checked): boolean {
  const seats = hand.sides.flatMap((side) => side.seats).sort();
  return Boolean(soloOf(hand)) && seats.join() === seatsOf(3).join();
}

function isSideForEachTeam(hand: Checked, count: number): boolean {
  const seating = hand.sides.map(({ seats }) => [...seats].sort()).sort();
  return seating.join(";") === teams(count).join(";");
}

function* seatingProblems(hand: Checked, count: number): Iterable<Problem> {
  yield* dealerProblems(hand.dealer, count, "dealer");
  if (count === 3 && isSoloAndPair(hand)) return;
  if (!isSideForEachTeam(hand, count))
    yield problem("bad_sides", `sides_of_${count}`, {}, { field: "sides" });
  else if (count === 3)
    for (const [index, side] of hand.sides.entries())
      if (!isBare(side) && !side.never_opened)
        yield problem("bad_sides", "lone_side_figures", {}, { side: index + 1 });
}

function* playProblems(sides: Side[]): Iterable<Problem> {
  for (const [index, side] of sides.entries())
    if (side.never_opened && (canastasOf(side) || fiysOf(side) || side.table || side.went_out))
      yield at(problem("unopened_scored"), { side: index + 1, field: "never_opened" });
  if (totalOf(sides, ["went_out"]) > 1) yield at(problem("two_went_out"), { field: "went_out" });
  if (fiysOf(...sides) > FIYS)
    yield problem("too_many_fiys", undefined, { most: FIYS }, { field: "fiys_played" });
  if (twosOf(...sides) > 1) yield problem("two_twos_canastas");
}
