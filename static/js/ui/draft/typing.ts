// What a key does to the text in a field, and what that text is worth.
import { parsePoints } from "../../rules/points";

const LONGEST_TYPED = 120;
const OPEN_END = /[+−-]\s*$/;

export interface Typed {
  text: string;
  /** What the next digit is added to instead of the text: "" makes it start the field again. */
  restart?: string | undefined;
}

export const awaitsTerm = (text: string): boolean => OPEN_END.test(text);

/** The field as it is when chosen: a digit replaces its figure, unless a sum is half typed. */
export const chosen = (text: string): Typed => ({
  text,
  restart: text && !awaitsTerm(text) ? "" : undefined,
});

/** `signed` is for a score, which alone can be negative. */
export function afterKey({ text, restart }: Typed, key: string, signed: boolean): Typed {
  if (key === "Backspace") return { text: text.slice(0, -1) };
  if (text.length >= LONGEST_TYPED && restart !== "") return { text };
  if (/\d/.test(key)) return { text: (restart ?? text) + key };
  if (key === "+") return { text: text.replace(OPEN_END, "") && text.replace(OPEN_END, "") + key };
  if (!/[−-]/.test(key)) return { text: text + key };
  const [, sign, number] = /^([−-]?)([^+−-]+)$/.exec(text) ?? [];
  if (!signed || !number) return { text: `${text.replace(OPEN_END, "")}−` };
  // 1, 2, − is −12. If a digit follows, the − began a subtraction or a new figure after all.
  const begun = restart === undefined ? `${text}−` : restart ? undefined : "−";
  return { text: sign ? number : `−${number}`, restart: restart === "−" ? "" : begun };
}

/** What the text comes to so far, or NaN. A sign at its end is a term that is not begun yet. */
export const valueSoFar = (text: string): number =>
  parsePoints(text.replace(OPEN_END, "").trim() || "0");

/** A last + can be dropped, but a last − may have been meant for the number before it. */
export const endsInMinus = (text: string): boolean => /[−-]\s*$/.test(text);

export const isSum = (text: string): boolean => /.[+−-]./.test(text);
