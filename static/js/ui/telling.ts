// The chronicle of a match or an evening, as far as this phone's matches can vouch for it.
import { missingPeriods } from "../device/missing";
import { phone } from "../device/phone";
import { chronicle } from "../stats/chronicle";
import type { Finding } from "../stats/findings";
import type { Summary } from "../stats/summary";
import { headlineOf } from "./finding-words";
import { playedMatches } from "./played";

/** Whether the phone has all that it knows to have been played on an evening. */
export const knowsEvening = (evening: string): boolean =>
  phone.complete && !missingPeriods().some((period) => evening.startsWith(period));

/** The same, and all before it too. */
export const knowsPast = (evening: string): boolean =>
  phone.complete && !missingPeriods().some((period) => period <= evening);

export function findingsOf(occasion: { match: Summary } | { evening: string }): Finding[] {
  const { evening } = "match" in occasion ? occasion.match : occasion;
  const isKnown = "match" in occasion ? phone.complete : knowsEvening(evening);
  return isKnown ? chronicle(occasion, playedMatches(), knowsPast(evening)).findings : [];
}

/** The headline and the line under it, as far as there is anything to tell. */
export const eveningHeadline = (evening: string): string[] =>
  findingsOf({ evening }).slice(0, 2).map(headlineOf);
