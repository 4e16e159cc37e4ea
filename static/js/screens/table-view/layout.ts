// How large the totals can be drawn. Sizes are in pixels.

// A bold letter's width, as a share of its size.
const LETTER = 0.62;

export interface Layout {
  across: boolean;
  total: number;
  names: number;
  remark: number;
}

const longest = (texts: string[]): number => Math.max(...texts.map((text) => [...text].length));

/** The sides go across or down, whichever makes their totals larger. */
export function layOut(width: number, height: number, names: string[], totals: string[]): Layout {
  function sized(across: boolean): Layout {
    const [wide, high] = across ? [width / names.length, height] : [width, height / names.length];
    const toFit = (letters: number): number => (wide - 32) / (LETTER * letters);
    // The discs before the names take the room of four letters.
    const onOneLine = toFit(longest(names) + 4);
    const wrapped = toFit(longest(names.flatMap((name) => name.split(" "))) + 4);
    return {
      across,
      total: Math.min(toFit(Math.max(longest(totals) + 0.5, 3)), high * 0.52),
      names: Math.min(high * 0.14, toFit(10), Math.max(onOneLine, Math.min(wrapped, high * 0.1))),
      remark: Math.min(high * 0.12, toFit(13)),
    };
  }
  const [across, down] = [sized(true), sized(false)];
  return across.total > down.total ? across : down;
}
