// Refusals: records that contradict themselves. Each check throws `Refused`.
import { checkHand, dealerProblems } from "./hand-checks";
import { ruleProblems } from "./house";
import { cleanName, findName } from "./names";
import { spanProblems } from "./points";
import { located, type Problem, problem, refuse, refuseAny } from "./problems";
import { type Match, startingTotals, teams } from "./records";
import { leaders } from "./standings";
import { LONGEST_ID, LONGEST_NAME, SCORE_SPAN } from "./values";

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

function* startProblems(match: Match): Iterable<Problem> {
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

function resultProblems({ result, hands, start, players }: Match): Problem[] {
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
