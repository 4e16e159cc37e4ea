const MINUTE = 60_000;
// An evening runs past midnight.
const DAWN = 6 * 60 * MINUTE;

const clock = (time: number): string => new Date(time).toISOString().slice(0, 19);

export const utcNow = (): string => clock(Date.now());

/** ISO 8601 with the phone's offset. */
export function localNow(now = new Date()): string {
  const offset = -now.getTimezoneOffset() * MINUTE;
  const zone = (offset < 0 ? "-" : "+") + clock(Math.abs(offset)).slice(11, 16);
  return clock(now.getTime() + offset) + zone;
}

/** What the players' own clock showed, as if it were UTC. */
export const wallClock = (started: string): number => Date.parse(`${started.slice(0, 19)}Z`);

export const later = (started: string, milliseconds: number): string =>
  clock(wallClock(started) + milliseconds) + started.slice(19);

/** The date on which a match's evening began. */
export const eveningOf = (started: string): string => clock(wallClock(started) - DAWN).slice(0, 10);

/** A time in UTC, by the clock of the table where a match `started`. */
export const shiftedLike = (utc: string, started: string): string =>
  clock(wallClock(utc) + wallClock(started) - Date.parse(started));
