import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { href, sheetPath } from "../kit/navigation";
import { joinNames } from "../kit/phrases";
import { _ } from "../kit/words";
import { type Brief, isAbandoned } from "./briefs";

export const MatchList = ({ matches }: { matches: Brief[] }): JSX.Element => (
  <ol class="matches">
    {matches.map((match) => (
      <li key={match.id}>
        <a class={match.in_play ? "match in-play" : "match"} href={href(sheetPath(match))}>
          <span class="match-head">
            <span>{match.started.slice(11, 16)}</span>
            {match.in_play && <b class="tag">{_("Still playing")} ›</b>}
            {isAbandoned(match) && <b>{_("Abandoned")}</b>}
          </span>
          {teams(match.players.length).map((team, side) => {
            const won = match.winners.includes(team[0]);
            return (
              <span class={`match-side side-${side}${won ? " won" : ""}`}>
                <span class="marked">{joinNames(team, match.players)}</span>
                {won && <span class="tag">{_("Winner")}</span>}
                {match.rubik.includes(team[0]) && <span class="small-stamp">{_("RUBIK")}</span>}
                <b>{formatPoints(match.totals[team[0]])}</b>
              </span>
            );
          })}
        </a>
      </li>
    ))}
  </ol>
);
