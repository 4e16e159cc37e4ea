import type { Copy } from "../ledger/copy";
import { eveningOf, localNow, wallClock } from "../ledger/time";
import { _, language } from "./words";

/** By the players' own clock. A date alone will do. */
function shown(started: string, options: Intl.DateTimeFormatOptions): string {
  const time = wallClock(started.length > 10 ? started : `${started}T12:00:00`);
  const locale = language() === "tr" ? "tr" : "en-GB";
  const key = locale + JSON.stringify(options);
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(time);
}

// Making one takes a millisecond, and a list shows fifty dates.
const formats = new Map<string, Intl.DateTimeFormat>();

export const day = (started: string): string =>
  shown(started, { day: "numeric", month: "short", year: "numeric" });

export const month = (started: string): string =>
  shown(started, { month: "short", year: "numeric" });

export const dateAndTime = (started: string): string =>
  `${day(started)}, ${shown(started, { weekday: "short" })} ${started.slice(11, 16)}`;

/** A past result has no time of its own. */
export const whenPlayed = ({ result, started }: Copy): string =>
  result ? day(started) : dateAndTime(started);

export const longMonth = (started: string): string =>
  shown(started, { month: "long", year: "numeric" });

export const monthAlone = (started: string): string => shown(started, { month: "short" });

/** For under a heading that gives the year. */
export const dayAndWeekday = (started: string): string =>
  shown(started, { day: "numeric", month: "long", weekday: "long" });

/** The year is left out while it is this one. */
export function eveningName(date: string): string {
  const year = eveningOf(localNow()).startsWith(date.slice(0, 4))
    ? {}
    : { year: "numeric" as const };
  const parts = { day: "numeric", month: "long", weekday: "long", ...year } as const;
  return _("The evening of %(date)s", { date: shown(date, parts) });
}
