// A name in a narrow place shrinks rather than break inside a word. Nothing is measured: a style
// divides the room that it has by `--ems`, which is roughly how wide the widest word is in bold.
const LETTER = 0.57;
const WIDE_LETTER = 0.87;

const widthOf = (word: string): number =>
  [...word].reduce((sum, letter) => sum + (/[\p{Lu}mw]/u.test(letter) ? WIDE_LETTER : LETTER), 0);

/** A `style` attribute. */
export const fitting = (text: string): { "--ems": number } => ({
  "--ems": Math.max(1, ...text.split(" ").map(widthOf)),
});
