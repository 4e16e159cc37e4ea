// Reads and shows points as rules/points.py does. Quarters are exact in a float.
const GLYPHS = { "¼": 0.25, "½": 0.5, "¾": 0.75 };
const FRACTIONS = { ...GLYPHS, "1/4": 0.25, "1/2": 0.5, "2/4": 0.5, "3/4": 0.75 };

/** In hundredths, so that a sum of decimals is exact too. */
function term(text) {
  if (/^(\d+(\.\d{0,2})?|\.\d{1,2})$/.test(text)) return Math.round(text * 100);
  const mixed = text.match(/^(?:(\d+) ?)?([¼½¾])$/) ?? text.match(/^(?:(\d+) )?(\d\/\d)$/);
  return mixed ? (Number(mixed[1] ?? 0) + FRACTIONS[mixed[2]]) * 100 : NaN;
}

/** NaN for anything that could be misread. */
export function parsePoints(typed) {
  const text = typed
    .replace(/[−–—]/g, "-")
    .replaceAll(",", ".")
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .trim();
  const terms = (/^[+-]/.test(text) ? text : `+${text}`).split(/(?=[+-])/);
  return (
    sum(terms.map((signed) => (signed[0] === "-" ? -1 : 1) * term(signed.slice(1).trim()))) / 100
  );
}

export function formatPoints(points, signed) {
  const size = Math.abs(points);
  const glyph = Object.keys(GLYPHS).find((name) => GLYPHS[name] === size % 1);
  const sign = points < 0 ? "−" : signed && points > 0 ? "+" : "";
  return sign + (glyph ? (Math.floor(size) || "") + glyph : size);
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const within = (value, { low, high, step }) =>
  value >= low && value <= high && value % step === 0;
