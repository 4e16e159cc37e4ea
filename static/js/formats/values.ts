// Strict readers for the values of a JSON document. Each refuses what it cannot take as meant.
import { parseTrump } from "../rules/cards";
import { isId } from "../rules/checks";
import { findName, storedName } from "../rules/names";
import { parsePoints } from "../rules/points";
import { located, refuse, refuseOver } from "../rules/problems";
import { LONGEST_ID, NOTE_LENGTH } from "../rules/values";

export type Fields = Record<string, unknown>;

/** Null counts as left out. */
export const optional = <T>(
  fields: Fields,
  field: string,
  read: (value: unknown) => T,
): T | null => (fields[field] == null ? null : located({ field }, () => read(fields[field])));

/** With `known`, any other field is refused by name. */
export function readObject(value: unknown, known?: readonly string[]): Fields {
  if (!value || typeof value !== "object" || Array.isArray(value))
    refuse("bad_format", "not_an_object");
  const unknown = known && Object.keys(value).find((name) => !known.includes(name));
  if (unknown !== undefined)
    refuse("unknown_field", undefined, {}, { field: unknown.slice(0, 40) });
  return value as Fields;
}

export const readList = (value: unknown, code = "bad_format"): unknown[] =>
  Array.isArray(value) ? (value as unknown[]) : refuse(code, "not_a_list");

export const readText = (value: unknown, code = "bad_format"): string =>
  typeof value === "string" ? value : refuse(code, "not_text");

export const readFlag = (value: unknown): boolean =>
  typeof value === "boolean" ? value : refuse("bad_number", "not_a_flag");

export function readNote(value: unknown): string {
  const note = readText(value)
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "")
    .trim();
  refuseOver(NOTE_LENGTH, [...note].length, "long_note");
  return note;
}

/** A JSON number, or text such as `"12,5"`. */
export function readNumber(value: unknown): number {
  if (typeof value !== "string")
    return typeof value === "number" ? value : refuse("bad_number", "not_a_number");
  const points = parsePoints(value);
  if (isNaN(points)) refuse("bad_number", "unreadable_number", { text: value.slice(0, 40) });
  return points;
}

export const readWhole = (value: unknown, low: number, high: number): number =>
  Number.isInteger(value) && Number(value) >= low && Number(value) <= high
    ? Number(value)
    : refuse("bad_number", "bad_count", { low, high });

export function readId(value: unknown): string {
  const id = readText(value, "bad_id");
  return isId(id) ? id : refuse("bad_id", undefined, { most: LONGEST_ID });
}

export const readTrump = (value: unknown): string => parseTrump(readText(value, "bad_card"));

export const readName = (value: unknown): string => storedName(readText(value, "bad_players"));

export const readNames = (value: unknown): string[] => readList(value, "bad_players").map(readName);

export function readSeat(value: unknown, players: string[]): number {
  const name = readName(value);
  const seat = players.includes(name) ? players.indexOf(name) : findName(name, players);
  return seat < 0 ? refuse("bad_players", "unknown_player", { name: name.slice(0, 40) }) : seat;
}

/** Whether the calendar has a day such as 2026-02-28. Some browsers read 30 February as one in March. */
export const isRealDay = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

const TIME =
  /^(\d{4})-?(\d\d)-?(\d\d).(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:Z|([+-]\d\d):?(\d\d)?)$/;

/**
 * The clock's reading, the fraction of a second and the offset, each as Python writes it. A
 * correction's time may be a year's `slack` outside a match's, as release 1.1 allowed.
 */
export function readTime(value: unknown, slack = 0): [string, string, string] {
  const parts: (string | undefined)[] = TIME.exec(readText(value, "bad_date").trim()) ?? [];
  const [, year, month, day, hour, minute = "00", second = "00", fraction = ""] = parts;
  const clock = `${year}-${month}-${day}T${hour}:${minute}:${second}`;
  const offset = `${parts[8] ?? "+00"}:${parts[9] ?? "00"}`.replace("-00:00", "+00:00");
  const micros = fraction.padEnd(6, "0").slice(0, 6);
  // Some browsers read 30 February as a day in March.
  const real =
    !isNaN(Date.parse(clock + offset)) && new Date(`${clock}Z`).toISOString().startsWith(clock);
  if (!real || Number(year) < 1900 - slack || Number(year) > 9000 + slack) refuse("bad_date");
  return [clock, Number(micros) ? `.${micros}` : "", offset];
}

/** Leaves out whatever is empty: null, false, 0, "", [] and {}. */
export const filled = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([, value]) => value && (typeof value !== "object" || Object.keys(value).length),
    ),
  );

export function few(value: unknown, most: number, reason = "too_many_hands"): unknown[] {
  const items = readList(value);
  refuseOver(most, items.length, reason);
  return items;
}
