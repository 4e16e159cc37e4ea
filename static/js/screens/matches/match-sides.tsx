import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { joinNames } from "../../ui/phrases";
import { _ } from "../../ui/words";

interface Props {
  players: readonly string[];
  totals: readonly number[];
  winners: readonly number[];
  rubik: readonly number[];
}

/** Each side's total, in a list of matches. */
export const MatchSides = ({ players, totals, winners, rubik }: Props): JSX.Element => (
  <>
    {teams(players.length).map((seats, index) => (
      <span class={`match-side side-${index}${winners.includes(seats[0]) ? " won" : ""}`}>
        <span class="marked">{joinNames(seats, players)}</span>
        {winners.includes(seats[0]) && <span class="tag">{_("Winner")}</span>}
        {rubik.includes(seats[0]) && <span class="small-stamp">{_("RUBIK")}</span>}
        <b>{formatPoints(totals[seats[0]])}</b>
      </span>
    ))}
  </>
);
