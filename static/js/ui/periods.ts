// The period that an address asks for, and its name.
import { isRealDay } from "../formats/values";
import { monthScope, type Scope, yearScope } from "../stats/scope";
import { day, eveningName, longMonth } from "./dates";
import { tonight } from "./evenings";
import { href } from "./navigation";
import { REASONS } from "./wording";
import { _ } from "./words";

export const isDay = (text: string): boolean =>
  /^(19|[2-8]\d)\d\d-\d\d-\d\d$/.test(text) && isRealDay(text);

/** `problem` says what is wrong with the dates, which then narrow nothing. */
export interface Period {
  scope: Scope;
  problem?: string;
}

/** Reads 2026-03-01 and 1.3.2026 alike. */
const isoDay = (typed: string): string =>
  typed
    .trim()
    .replace(/^(\d\d?)[./](\d\d?)[./](\d{4})$/, "$3-$2-$1")
    .replace(/\b\d\b/g, "0$&");

export function periodOf(query: URLSearchParams): Period {
  const named = query.get("period") ?? "";
  if (named === "tonight") return { scope: { evening: tonight() } };
  if (isDay(`${named}-01`)) return { scope: monthScope(named) };
  if (isDay(`${named}-01-01`)) return { scope: yearScope(named) };
  const days = ["since", "until", "evening"].map((name) => isoDay(query.get(name) ?? ""));
  const [since, until, evening] = days.map((text) => text || undefined);
  if (days.some((text) => text && !isDay(text))) return { scope: {}, problem: _(REASONS.bad_day) };
  if (since && until && until < since) return { scope: {}, problem: _(REASONS.days_reversed) };
  return { scope: evening ? { evening } : { since, until } };
}

/** A path with those of the fields that have a value. */
export function withQuery(path: string, fields: object): string {
  const query = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
  return query ? `${path}?${query}` : path;
}

export const linkTo = (path: string, fields: object): string => href(withQuery(path, fields));

export const isSame = (one: Scope, other: Scope): boolean =>
  withQuery("", one) === withQuery("", other);

export function periodName(scope: Scope): string {
  const { since, until, evening } = scope;
  if (evening) return eveningName(evening);
  if (!since) return until ? _("Up to %(date)s", { date: day(until) }) : _("All time");
  if (!until) return _("From %(date)s on", { date: day(since) });
  if (isSame(scope, yearScope(since.slice(0, 4)))) return since.slice(0, 4);
  if (isSame(scope, monthScope(since.slice(0, 7)))) return longMonth(since);
  return [...new Set([since, until])].map(day).join(" – ");
}
