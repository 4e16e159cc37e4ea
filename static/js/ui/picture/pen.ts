// Writing on a canvas. Long names wrap between words and the picture grows, so none gets tiny.
export type Pen = CanvasRenderingContext2D;

export const WIDTH = 1080;
export const MARGIN = 80;
export const PADDING = 36;
export const GAP = 22;
const LEADING = 1.15;
const SMALLEST = 40;
// The picture is the same whatever the sender's theme.
export const FELT = "#14573e";
export const DEEP_FELT = "#0a2f22";
export const PAPER = "#fffaeb";
export const INK = "#1c2620";
export const RED = "#b3261e";
export const GOLD = "#ffcf66";
export const SERIF = 'ui-serif, "Iowan Old Style", "Noto Serif", Georgia, serif';
const SANS = '-apple-system, "Segoe UI", Roboto, Arial, sans-serif';

export interface Block {
  lines: string[];
  font: string;
  size: number;
  width: number;
  height: number;
}

/** The text at the largest size, from `size` down, at which it takes at most `most` lines. */
export function fit(
  pen: Pen,
  text: string,
  size: number,
  width: number,
  most = 1,
  face = SANS,
): Block {
  const font = (pen.font = `700 ${size}px ${face}`);
  const fits = (line: string): boolean => pen.measureText(line).width <= width;
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.pop();
    const joined = last ? `${last} ${word}` : word;
    lines.push(...(last && !fits(joined) ? [last, word] : [joined]));
  }
  return size > SMALLEST && !(lines.length <= most && lines.every(fits))
    ? fit(pen, text, size - 2, width, most, face)
    : { lines, font, size, width, height: lines.length * size * LEADING };
}

export function write(
  pen: Pen,
  block: Block,
  x: number,
  top: number,
  colour: string,
  align = "center",
) {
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
  radius: number,
) {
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
