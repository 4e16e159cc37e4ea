// A past match as it is typed, and the copy that it becomes.
import { checkPlayers } from "../rules/checks";
import { parsePoints, spanProblems } from "../rules/points";
import { located, refuse, refuseAny } from "../rules/problems";
import { leaders } from "../rules/standings";
import { SCORE_SPAN } from "../rules/values";
import { inPlaces, isSomebody, totalsBySide, type TypedPlaces } from "./beginning";
import { type Copy, edited } from "./copy";
import { type Entrant, entrantName } from "./enrolling";
import { type GroupValue, playerId } from "./group";
import { reseated } from "./seating";
import { eveningOf, localNow } from "./time";

export interface Typed extends TypedPlaces {
  date: string;
}

export interface PastResult {
  entrants: Entrant[];
  result: number[];
  started: string;
}

export const typedFrom = ({ seated, result, started }: Copy): Typed => ({
  date: started.slice(0, 10),
  ...inPlaces(seated, result ?? []),
});

/** A date alone means noon, but today's in the small hours means the evening that is still going on. */
const startOf = (date: string, now: string): string =>
  date === now.slice(0, 10) && date !== eveningOf(now)
    ? now
    : localNow(new Date(`${date}T12:00:00`));

/** Refuses what cannot be a result. */
export function readResult(group: GroupValue, typed: Typed): PastResult {
  const entrants = typed.names.filter(isSomebody);
  checkPlayers(entrants.map((entrant) => entrantName(group, entrant)));
  const bySide = totalsBySide(typed).map((text, side) => {
    const field = `total-${side}`;
    return located({ field }, () => {
      if (!text.trim()) refuse("bad_number", "no_total");
      const total = parsePoints(text);
      refuseAny(spanProblems(total, SCORE_SPAN, field));
      return total;
    });
  });
  const result = entrants.map((_, seat) => bySide[seat % bySide.length]);
  if (!leaders(result).length) refuse("bad_number", "level_result");
  return { entrants, result, started: startOf(typed.date, localNow()) };
}

/** Changes only what differs from the copy that was `shown`, since another phone may have too. */
export function correctResult(
  group: GroupValue,
  copy: Copy,
  shown: Copy,
  typed: Pick<Copy, "seated" | "started"> & { result: number[] },
): Copy {
  const seated = typed.seated.map((person, seat) =>
    playerId(group, person) === playerId(group, shown.seated[seat]) ? copy.seated[seat] : person,
  );
  const result = typed.result.map((total, seat) =>
    copy.result && total === shown.result?.[seat] ? copy.result[seat] : total,
  );
  const sameDay = typed.started.slice(0, 10) === shown.started.slice(0, 10);
  const started = sameDay ? copy.started : typed.started;
  return edited(reseated(group, copy, seated, copy.stints), { result, started });
}
