// Turkish and English. The build puts the Turkish from tr.po beside each message.
import { formatPoints } from "../../rules/points";

export type Language = "tr" | "en";
export type Facts = Readonly<Record<string, unknown>>;

export const language = (): Language =>
  typeof document !== "undefined" && document.documentElement.lang === "tr" ? "tr" : "en";

/** Numbers among the facts are shown as points. */
export function _(message: string, facts: Facts = {}): string {
  const both = message as string | [english: string, turkish: string];
  const text = typeof both === "string" ? both : both[language() === "tr" ? 1 : 0];
  return text.replace(/%\((\w+)\)s/g, (_whole, name: string) => {
    const fact = facts[name];
    return typeof fact === "number" ? formatPoints(fact) : String(fact);
  });
}

/** Marks a message that `_` translates later. */
export const N_ = (message: string): string => message;
