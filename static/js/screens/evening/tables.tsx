// The matches in play, by their tables' numbers, and who sits out.
import type { JSX } from "preact";
import { roundsIn, sittingOut, tableNumbers } from "../../ledger/round";
import type { Summary } from "../../stats/summary";
import { _ } from "../kit/words";
import { MatchList } from "../matches/match-list";
import { company } from "./company";
import { isAbandoned, tonight } from "./matches";

/** `matches` are all of an evening's. */
export function Tables({ matches }: { matches: Summary[] }): JSX.Element {
  const numbers = tableNumbers(matches.map(({ copy }) => copy));
  const going = matches
    .filter(({ in_play }) => in_play)
    .map((match) => ({ match, number: numbers.get(match.id) ?? 0 }))
    .sort((a, b) => a.number - b.number);
  const played = matches.filter((match) => !isAbandoned(match));
  // No match names those who wait for their first, so only the phone that ticked them knows.
  const isFirstRound = going[0]?.match.evening === tonight() && roundsIn(played).length === 1;
  const out = isFirstRound
    ? company().here.filter((name) => !matches.some(({ players }) => players.includes(name)))
    : sittingOut(played);
  return (
    <div class="tables">
      {going.map(({ match, number }) => [
        number > 0 && <h2>{_("Table %(number)s", { number })}</h2>,
        <MatchList matches={[match]} />,
      ])}
      {out.length > 0 && (
        <p class="sitting-out">
          <b>{_("Sitting out:")}</b> {out.join(", ")}
        </p>
      )}
    </div>
  );
}
