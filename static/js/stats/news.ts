// What made one match worth a word, as things stood when it was played.
import { same } from "../ledger/order";
import { type NameOf, playerTable } from "../rules/league";
import { type RecordName, recordsOf, runs } from "./records";
import { inScope, yearOf, yearScope } from "./scope";
import { best, type Summary } from "./summary";
import { SHORTEST_STREAK } from "./year";

export type StreakNews = "wins_ended" | "wins" | "losses_ended" | "losses";

export interface News {
  kind: RecordName | StreakNews | "top";
  players: string[];
  value: number;
}

/** The first hand of all is no record: there has to be one to beat. */
function recordSet(before: Summary[], match: Summary): News | undefined {
  const [old, now] = [before, [...before, match]].map(recordsOf);
  for (const kind of Object.keys(now) as RecordName[]) {
    const feat = now[kind];
    if (old[kind] && feat?.match === match) return { ...feat, kind };
  }
  return undefined;
}

function newTop(before: Summary[], match: Summary, nameOf: NameOf): News | undefined {
  const year = yearOf(match);
  const earlier = inScope(before, yearScope(year)).filter(({ finished }) => finished);
  const [was, table] = [earlier, [...earlier, match]].map((results) =>
    playerTable(results, false, nameOf),
  );
  const [old, players] = [was, table].map((lines) =>
    lines.flatMap(({ rank, members }) => (rank === 1 ? members : [])),
  );
  // A table in which all are level has no top.
  const changed = old.length > 0 && players.length < table.length && !same(old, players);
  return changed ? { kind: "top", players, value: Number(year) } : undefined;
}

function streak(before: Summary[], match: Summary, kind: "wins" | "losses"): News | undefined {
  const all = runs([...before, match], kind === "wins");
  const now = all.splice(-match.players.length);
  const until = new Map(all.map(({ players, value }) => [players[0], value]));
  const [longest, ...equals] = best(
    now.map(({ players, value }): News =>
      value
        ? { kind, players, value }
        : { kind: `${kind}_ended`, players, value: until.get(players[0]) ?? 0 },
    ),
    // Of two as long, the one that goes on is the news.
    (news) => news.value + (news.kind === kind ? 0.5 : 0),
  );
  const players = [longest, ...equals].flatMap((news) => news.players);
  return longest.value >= SHORTEST_STREAK ? { ...longest, players } : undefined;
}

/** The best that can be said. `matches` are oldest first. */
export function newsOf(match: Summary, matches: Summary[], nameOf: NameOf): News | undefined {
  const index = matches.indexOf(match);
  if (!match.finished || index < 0) return undefined;
  const before = matches.slice(0, index);
  return (
    recordSet(before, match) ??
    newTop(before, match, nameOf) ??
    streak(before, match, "wins") ??
    streak(before, match, "losses")
  );
}
