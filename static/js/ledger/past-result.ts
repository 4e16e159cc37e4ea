// A past match as it is typed, and the copy that it becomes.
import { checkPlayers } from "../rules/checks";
import { formatPoints, parsePoints, spanProblems } from "../rules/points";
import { located, refuse, refuseAny } from "../rules/problems";
import { teams } from "../rules/records";
import { leaders } from "../rules/standings";
import { SCORE_SPAN } from "../rules/values";
import type { Copy } from "./copy";
import { edited } from "./edits";
import { same } from "./order";
import { localNow } from "./time";

/**
 * Four places, each with a name or none. With four names the first two are partners. A place
 * keeps its total while its name is changed.
 */
export interface Typed {
  date: string;
  names: string[];
  totals: string[];
}

export type PastResult = Pick<Copy, "players" | "started"> & { result: number[] };

export const BLANKS = ["", "", "", ""];
// Partners sit opposite. Changing the middle two leads from places to seats, and back.
const crossed = <T>(all: T[]): T[] => (all.length === 4 ? [all[0], all[2], all[1], all[3]] : all);

/** The places of each side. The first of them holds the side's total. */
export function sidesOf(names: string[]): number[][] {
  const seated = crossed([...names.keys()].filter((place) => names[place]));
  return teams(seated.length).map((team) => team.map((seat) => seated[seat]));
}

export function typedFrom({ players, result, started }: Copy): Typed {
  const filled = (texts: string[]): string[] => [...crossed(texts), ...BLANKS].slice(0, 4);
  const totals = (result ?? []).map((total) => formatPoints(total));
  return { date: started.slice(0, 10), names: filled(players), totals: filled(totals) };
}

/** Refuses what cannot be a result. A total's problem has the total's place as its field. */
export function readResult({ date, names, totals }: Typed): PastResult {
  const players = crossed(names.filter(Boolean));
  checkPlayers(players);
  const bySide = sidesOf(names).map(([place]) =>
    located({ field: String(place) }, () => {
      if (!totals[place].trim()) refuse("bad_number", "no_total");
      const total = parsePoints(totals[place]);
      refuseAny(spanProblems(total, SCORE_SPAN, String(place)));
      return total;
    }),
  );
  const result = players.map((_, seat) => bySide[seat % bySide.length]);
  if (!leaders(result).length) refuse("bad_number", "level_result");
  // A date alone means noon.
  return { players, result, started: localNow(new Date(`${date}T12:00:00`)) };
}

/** Changes only what differs from the copy that was `shown`, since another phone may have too. */
export const correctResult = (copy: Copy, shown: Copy, typed: PastResult): Copy =>
  edited(copy, {
    ...(!same(typed.players, shown.players) && { players: typed.players }),
    ...(!same(typed.result, shown.result) && { result: typed.result }),
    ...(typed.started.slice(0, 10) !== shown.started.slice(0, 10) && { started: typed.started }),
  });
