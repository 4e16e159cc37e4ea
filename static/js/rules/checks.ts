// Refusals: records that contradict themselves. Each check throws `Refused`.
import { ruleProblems } from "./house";
import { cleanName, findName } from "./names";
import { type Span, spanProblems } from "./points";
import { at, located, type Problem, problem, refuse, refuseAny } from "./problems";
import type { Hand, Match, Side, SideField } from "./records";
import { canastasOf, figure, filledFields, fiysOf, isBare, isHalved } from "./records";
import { seatsOf, soloOf, startingTotals, teams, totalOf, twosOf } from "./records";
import { leaders } from "./standings";
import { CARD_POINTS, CARD_POINTS_SPAN, COUNT_SPAN, COUNTS, FIYS } from "./values";
import { LONGEST_ID, LONGEST_NAME, PAIR_SCORE_SPAN, SCORE_SPAN } from "./values";

type Checked = Pick<Hand, "sides"> & Partial<Hand>;

export function checkMatch(match: Match): void {
  const count = match.players.length;
  checkPlayers(match.players);
  refuseAny(ruleProblems(match.rules));
  refuseAny(startProblems(match));
  refuseAny(resultProblems(match));
  refuseAny(dealerProblems(match.first_dealer, count, "first_dealer"));
  const ids = new Set<string | undefined>();
  match.hands.forEach((hand, index) =>
    located({ hand: index + 1 }, () => {
      checkHand(hand, count);
      if (hand.id && ids.has(hand.id))
        refuse("bad_id", "same_id", { id: hand.id }, { field: "id" });
      ids.add(hand.id);
    }),
  );
}

export const isId = (text: string): boolean => text.length <= LONGEST_ID && /^[\w-]+$/.test(text);

export const checkPlayers = (names: readonly string[]): void =>
  located({ field: "players" }, () => {
    if (names.length < 2 || names.length > 4) refuse("bad_players", "player_count");
    names.forEach((name, seat) => checkName(name, names.slice(0, seat)));
  });

export function checkName(name: string, taken: readonly string[] = []): void {
  const letters = [...name];
  if (!cleanName(name)) refuse("bad_players", "empty_name");
  if (letters.length > LONGEST_NAME)
    refuse("bad_players", "long_name", { name: letters.slice(0, 20).join(""), most: LONGEST_NAME });
  if (findName(name, taken) >= 0) refuse("bad_players", "same_name", { name });
}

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

const dealerProblems = (seat: Checked["dealer"], playerCount: number, field: string): Problem[] =>
  seat == null || seatsOf(playerCount).includes(seat)
    ? []
    : [problem("bad_players", "bad_dealer", {}, { field })];

export function* startProblems(match: Match): Iterable<Problem> {
  const totals = startingTotals(match);
  const { target } = match.rules;
  if (totals.length !== match.players.length) {
    yield problem("bad_players", "start_count", {}, { field: "start" });
    return;
  }
  for (const [seat, total] of totals.entries()) {
    const field = `start.${match.players[seat]}`;
    const [outside] = spanProblems(total, SCORE_SPAN, field);
    if (outside) yield outside;
    else if (total >= target) yield problem("bad_number", "start_too_high", { target }, { field });
  }
  for (const team of teams(totals.length))
    if (new Set(team.map((seat) => totals[seat])).size > 1)
      yield problem("bad_players", "partners_start", {}, { field: "start" });
}

export function resultProblems({ result, hands, start, players }: Match): Problem[] {
  const refused = (code: string, reason: string) => [
    problem(code, reason, {}, { field: "result" }),
  ];
  if (!result) return [];
  if (hands.length || start.some(Boolean)) return refused("unknown_field", "result_beside_hands");
  if (result.length !== players.length) return refused("bad_players", "result_count");
  const outside = result.flatMap((total, seat) =>
    spanProblems(total, SCORE_SPAN, `result.${players[seat]}`),
  );
  if (outside.length) return outside;
  if (teams(result.length).some(([seat, partner = seat]) => result[seat] !== result[partner]))
    return refused("bad_players", "partners_result");
  return leaders(result).length ? [] : refused("bad_number", "level_result");
}

function* numberProblems(side: Side, playerCount: number): Iterable<Problem> {
  const outside = (fields: readonly SideField[], span: Span) =>
    fields.flatMap((field) => spanProblems(figure(side, field), span, field));
  yield* outside(COUNTS, COUNT_SPAN);
  yield* outside(CARD_POINTS, CARD_POINTS_SPAN);
  yield* outside(["score"], isHalved(side, playerCount) ? PAIR_SCORE_SPAN : SCORE_SPAN);
  if (isBare(side) && filledFields(side).length > 1)
    yield problem("unknown_field", "score_beside_figures", {}, { field: "score" });
}

function* seatingProblems(hand: Checked, count: number): Iterable<Problem> {
  yield* dealerProblems(hand.dealer, count, "dealer");
  const seating = hand.sides.map(({ seats }) => [...seats].sort()).sort();
  if (count === 3 && soloOf(hand) && `${seating.flat().sort()}` === "0,1,2") return;
  if (seating.join(";") !== teams(count).join(";"))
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
