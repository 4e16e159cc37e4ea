// Turkish and English.
import { Deferred } from "../device/deferred";
import { formatPoints } from "../rules/points";

export type Language = "tr" | "en";
export type Facts = Readonly<Record<string, unknown>>;

/** English is in the source, and stands in until this has arrived. */
export const turkish = new Deferred("turkish.js", () => import("./turkish.js"));

export const language = (): Language =>
  typeof document !== "undefined" && document.documentElement.lang === "tr" ? "tr" : "en";

// Unicode's blocks for scripts that are written from right to left.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name as it goes into a longer text. One that runs from right to left is put in a bidirectional
 * isolate, the plain text's <bdi>, or it would pull the 270 of a following 270½ to its far side.
 */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/** Numbers among the facts are shown as points. */
export function _(message: string, facts: Facts = {}): string {
  const text = language() === "tr" ? (turkish.module?.default[message] ?? message) : message;
  return text.replace(/%\((\w+)\)s/g, (_whole, name: string) => {
    const fact = facts[name];
    return typeof fact === "number" ? formatPoints(fact) : isolated(String(fact));
  });
}

/** Marks a message that `_` translates later. */
export const N_ = (message: string): string => message;
