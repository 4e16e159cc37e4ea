import { phone } from "../device/phone";
import { chronicle } from "../stats/chronicle";
import { headlineOf } from "./finding-words";
import { playedMatches } from "./played";

/** The headline and the line under it, as far as there is anything to tell. */
export const eveningHeadline = (evening: string): string[] =>
  phone.complete
    ? chronicle({ evening }, playedMatches()).findings.slice(0, 2).map(headlineOf)
    : [];
