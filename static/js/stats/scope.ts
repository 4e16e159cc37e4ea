// Which matches a figure is about.
import type { Summary } from "./summary";

/** From one evening to another, both included, or one evening. */
export interface Scope {
  since?: string | undefined;
  until?: string | undefined;
  evening?: string | undefined;
}

export const inScope = (matches: Summary[], { since, until, evening }: Scope): Summary[] =>
  matches.filter(({ evening: day }) =>
    evening ? day === evening : day >= (since ?? day) && day <= (until ?? day),
  );

export const yearScope = (year: string): Scope => ({
  since: `${year}-01-01`,
  until: `${year}-12-31`,
});

/** `month` is like 2026-02. */
export function monthScope(month: string): Scope {
  const last = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0));
  return { since: `${month}-01`, until: `${month}-${last.getUTCDate()}` };
}

export const yearOf = ({ evening }: Summary): string => evening.slice(0, 4);

/** The latest first. */
export const yearsPlayed = (matches: Summary[]): string[] =>
  [...new Set(matches.map(yearOf))].sort().reverse();
