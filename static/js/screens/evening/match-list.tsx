import type { JSX } from "preact";
import { href, sheetPath } from "../kit/navigation";
import { _ } from "../kit/words";
import { MatchSides } from "../matches/match-sides";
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
          <MatchSides {...match} />
        </a>
      </li>
    ))}
  </ol>
);
