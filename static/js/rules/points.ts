// Points as people type and read them. Quarters are exact in a float.
import { type Problem, problem } from "./problems";
import { LONGEST_SUM } from "./values";

/** The values that a figure may take. */
export interface Span {
  low: number;
  high: number;
  step: number;
}

const GLYPHS = ["", "¼", "½", "¾"];
const QUARTERS: Record<string, number> = { "1/4": 1, "1/2": 2, "2/4": 2, "3/4": 3 };

export const sum = (numbers: number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** In hundredths, so that a sum of decimals is exact too. */
function hundredths(text: string): number {
  // Two decimals at most: "1.000" and "1,500" are thousands to some readers and not to others.
  if (/^(\d+(\.\d{0,2})?|\.\d\d?)$/.test(text)) return Math.round(Number(text) * 100);
  const mixed = /^(?:(\d+) ?)?([¼½¾])$/.exec(text) ?? /^(?:(\d+) )?(1\/2|[1-3]\/4)$/.exec(text);
  if (!mixed) return NaN;
  const [, whole = "0", fraction] = mixed;
  const quarters = QUARTERS[fraction] ?? GLYPHS.indexOf(fraction);
  return Number(whole) * 100 + quarters * 25;
}

function signedHundredths(term: string): number {
  const size = hundredths(term.slice(1).trim());
  return term.startsWith("-") ? -size : size;
}

/** Reads `12,5`, `12.5`, `12½`, `12 1/2` or a sum of those. NaN for what could be misread. */
export function parsePoints(typed: string): number {
  if (typed.length > LONGEST_SUM) return NaN;
  const terms = typed
    .replace(/[−–—]/g, "-")
    .replaceAll(",", ".")
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?![+-])/, "+")
    .split(/(?=[+-])/);
  return sum(terms.map(signedHundredths)) / 100;
}

/** `18¾`, `−5½` or `½`; with `signed`, a gain has a plus. */
export function formatPoints(points: number, signed = false): string {
  const size = Math.abs(points);
  const glyph = GLYPHS[(size % 1) * 4];
  const digits = glyph ? `${Math.floor(size) || ""}${glyph}` : String(size);
  if (points < 0) return `−${digits}`;
  return signed && points > 0 ? `+${digits}` : digits;
}

const within = (value: number, { low, high, step }: Span): boolean =>
  value >= low && value <= high && value % step === 0;

export const spanProblems = (value: number, span: Span, field: string): Problem[] =>
  within(value, span)
    ? []
    : [problem("bad_number", span.step === 1 ? "bad_count" : "bad_points", { ...span }, { field })];
