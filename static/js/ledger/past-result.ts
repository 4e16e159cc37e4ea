// A past match as it is typed, and the copy that it becomes.
import { checkPlayers } from "../rules/checks";
import { cleanName } from "../rules/names";
import { parsePoints, spanProblems } from "../rules/points";
import { located, refuse, refuseAny } from "../rules/problems";
import { leaders } from "../rules/standings";
import { SCORE_SPAN } from "../rules/values";
import { inPlaces, totalsBySide, type TypedPlaces } from "./beginning";
import type { Copy } from "./copy";
import { edited } from "./edits";
import { reseated } from "./seating";
import { eveningOf, localNow } from "./time";

export interface Typed extends TypedPlaces {
  date: string;
}

export type PastResult = Pick<Copy, "players" | "started"> & { result: number[] };

export const typedFrom = ({ players, result, started }: Copy): Typed => ({
  date: started.slice(0, 10),
  ...inPlaces(players, result ?? []),
});

/** A date alone means noon, but today's in the small hours means the evening that is still going on. */
const startOf = (date: string, now: string): string =>
  date === now.slice(0, 10) && date !== eveningOf(now)
    ? now
    : localNow(new Date(`${date}T12:00:00`));

/** Refuses what cannot be a result. */
export function readResult(typed: Typed, now = localNow()): PastResult {
  const players = typed.names.map(cleanName).filter(Boolean);
  checkPlayers(players);
  const bySide = totalsBySide(typed).map((text, side) => {
    const field = `total-${side}`;
    return located({ field }, () => {
      if (!text.trim()) refuse("bad_number", "no_total");
      const total = parsePoints(text);
      refuseAny(spanProblems(total, SCORE_SPAN, field));
      return total;
    });
  });
  const result = players.map((_, seat) => bySide[seat % bySide.length]);
  if (!leaders(result).length) refuse("bad_number", "level_result");
  return { players, result, started: startOf(typed.date, now) };
}

/** Changes only what differs from the copy that was `shown`, since another phone may have too. */
export function correctResult(copy: Copy, shown: Copy, typed: PastResult): Copy {
  const changed = <T>(now: T[] | null, was: T[] | null, wanted: T[]): T[] =>
    wanted.map((value, seat) => (now && value === was?.[seat] ? now[seat] : value));
  return edited(reseated(copy, changed(copy.players, shown.players, typed.players), copy.stints), {
    result: changed(copy.result, shown.result, typed.result),
    ...(typed.started.slice(0, 10) !== shown.started.slice(0, 10) && { started: typed.started }),
  });
}
