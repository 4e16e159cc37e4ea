// Turkish and English. The build puts a number in place of each message, and lists them here.
import { formatPoints } from "../../rules/points";

export type Language = "tr" | "en";
export type Facts = Readonly<Record<string, unknown>>;

declare const WORDS: Record<Language, string[]>;

export const language = (): Language =>
  typeof document !== "undefined" && document.documentElement.lang === "tr" ? "tr" : "en";

/** Numbers among the facts are shown as points. */
export function _(message: string, facts: Facts = {}): string {
  const built = message as string | number;
  const text = typeof built === "string" ? built : WORDS[language()][built];
  return text.replace(/%\((\w+)\)s/g, (_whole, name: string) => {
    const fact = facts[name];
    return typeof fact === "number" ? formatPoints(fact) : String(fact);
  });
}

/** Marks a message that `_` translates later. */
export const N_ = (message: string): string => message;
