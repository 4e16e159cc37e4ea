// Writing on a canvas. Long names wrap between words and the picture grows, so none gets tiny.
export type Pen = CanvasRenderingContext2D;

export const WIDTH = 1080;
export const MARGIN = 68;
export const ROOM = WIDTH - 2 * MARGIN;
export const PADDING = 36;
export const GAP = 26;
const RADIUS = 44;
export const SMALLEST = 38;
const LEADING = 1.2;
// The picture is the same whatever the sender's theme.
export const FELT = "#17634a";
export const DEEP_FELT = "#0b3627";
export const WELL = "#0000003d";
export const PAPER = "#fffdf7";
export const RULE = "#e6dfcc";
export const INK = "#18231d";
export const MUTED = "#56615a";
export const RED = "#b3261e";
export const GOLD = "#f6c65b";

export type Face = (size: number) => string;

export const SERIF: Face = (size) => `700 ${size}px Fraunces, Georgia, serif`;
export const BOLD: Face = (size) => `700 ${size}px Figtree, sans-serif`;
export const PLAIN: Face = (size) => `500 ${size}px Figtree, sans-serif`;

/** A canvas waits for no font. The Turkish letter is in a file of its own. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled([SERIF, BOLD].map((face) => document.fonts.load(face(SMALLEST), "aş")));

export interface Block {
  lines: string[];
  font: string;
  size: number;
  /** Of its longest line. */
  width: number;
  height: number;
}

/** The text at the largest size, from `size` down, at which it takes at most `most` lines. */
export function fit(
  pen: Pen,
  text: string,
  face: Face,
  size: number,
  room = ROOM,
  most = 1,
): Block {
  const font = (pen.font = face(size));
  const widthOf = (line: string): number => pen.measureText(line).width;
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.pop();
    const joined = last ? `${last} ${word}` : word;
    lines.push(...(last && widthOf(joined) > room ? [last, word] : [joined]));
  }
  const width = Math.max(0, ...lines.map(widthOf));
  return size > SMALLEST && (lines.length > most || width > room)
    ? fit(pen, text, face, size - 2, room, most)
    : { lines, font, size, width: Math.min(width, room), height: lines.length * size * LEADING };
}

export function write(
  pen: Pen,
  block: Block,
  x: number,
  top: number,
  colour: string,
  align: CanvasTextAlign = "center",
): void {
  Object.assign(pen, { font: block.font, fillStyle: colour, textAlign: align });
  pen.textBaseline = "middle";
  for (const [row, line] of block.lines.entries())
    pen.fillText(line, x, top + (row + 0.5) * block.size * LEADING, block.width);
}

export function outline(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = RADIUS,
): void {
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
}

/** A band across the picture. */
export interface Band {
  height: number;
  draw: (top: number) => void;
}

export const centred = (pen: Pen, block: Block, colour: string, x = WIDTH / 2): Band => ({
  height: block.height,
  draw: (top) => write(pen, block, x, top, colour),
});

/** One under the other. Empty ones take no room. */
export function stack(bands: Band[], gap = 0): Band {
  const drawn = bands.filter(({ height }) => height > 0);
  return {
    height: drawn.reduce((sum, { height }, at) => sum + height + (at ? gap : 0), 0),
    draw(top) {
      for (const band of drawn) {
        band.draw(top);
        top += band.height + gap;
      }
    },
  };
}

export const inRowsOf = <T>(count: number, items: T[]): T[][] =>
  items.flatMap((_item, at) => (at % count ? [] : [items.slice(at, at + count)]));
