import { wallClock } from "../../ledger/time";
import { language } from "./words";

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
