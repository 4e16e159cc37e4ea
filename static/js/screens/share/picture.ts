// Draws a card on a canvas. Long names wrap between words and the picture grows, so none gets tiny.
import { _ } from "../kit/words";
import type { Card, CardRow } from "./card";

type Pen = CanvasRenderingContext2D;

const WIDTH = 1080;
const MARGIN = 80;
const PADDING = 36;
const GAP = 22;
const LEADING = 1.15;
const STAMP_WIDTH = 220;
const SMALLEST = 40;
// The picture is the same whatever the sender's theme.
const FELT = "#14573e";
const DEEP_FELT = "#0a2f22";
const PAPER = "#fffaeb";
const INK = "#1c2620";
const RED = "#b3261e";
const GOLD = "#ffcf66";
const SERIF = 'ui-serif, "Iowan Old Style", "Noto Serif", Georgia, serif';
const SANS = '-apple-system, "Segoe UI", Roboto, Arial, sans-serif';

interface Block {
  lines: string[];
  font: string;
  size: number;
  width: number;
  height: number;
}

/** The text at the largest size, from `size` down, at which it takes at most `most` lines. */
function fit(pen: Pen, text: string, size: number, width: number, most = 1, face = SANS): Block {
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

function write(pen: Pen, block: Block, x: number, top: number, colour: string, align = "center") {
  Object.assign(pen, { font: block.font, fillStyle: colour, textAlign: align });
  pen.textBaseline = "middle";
  for (const [row, line] of block.lines.entries())
    pen.fillText(line, x, top + (row + 0.5) * block.size * LEADING, block.width);
}

function outline(pen: Pen, x: number, y: number, width: number, height: number, radius: number) {
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
}

interface LaidRow {
  row: CardRow;
  names: Block;
  detail: Block;
  figure: Block;
  stamp: number;
  height: number;
}

function layRows(pen: Pen, rows: CardRow[]): LaidRow[] {
  const few = rows.length <= 3;
  const figures = rows.map((row) => fit(pen, row.figure, few ? 116 : 68, 330));
  const widest = Math.max(
    ...figures.map(
      ({ font, lines }) => Object.assign(pen, { font }).measureText(lines.join(" ")).width,
    ),
  );
  const room = WIDTH - 2 * MARGIN - 3 * PADDING - widest;
  const fitNames = (size: number): Block[] =>
    rows.map((row) => fit(pen, row.names, size, room, few ? 4 : 2));
  // One size for all, so that nobody looks more important for having a short name.
  const allNames = fitNames(Math.min(...fitNames(few ? 62 : 50).map(({ size }) => size)));
  return rows.map((row, index) => {
    const [figure, names] = [figures[index], allNames[index]];
    const detail = fit(pen, row.detail ?? "", 32, room);
    const stamp = row.rubik ? 84 : 0;
    const text = names.height + detail.height + stamp;
    const height = Math.max(text + PADDING, few ? 480 / rows.length : 100);
    return { row, names, detail, figure, stamp, height };
  });
}

function drawRow(pen: Pen, { row, names, detail, figure, stamp, height }: LaidRow, top: number) {
  const left = MARGIN + PADDING;
  const textTop = top + (height - names.height - detail.height - stamp) / 2;
  pen.fillStyle = row.won ? GOLD : PAPER;
  outline(pen, MARGIN, top, WIDTH - 2 * MARGIN, height, 26);
  pen.fill();
  write(pen, names, left, textTop, INK, "left");
  write(pen, detail, left, textTop + names.height, FELT, "left");
  write(pen, figure, WIDTH - left, top + (height - figure.height) / 2, INK, "right");
  if (stamp) drawStamp(pen, left, textTop + names.height + detail.height + stamp / 2);
}

function drawStamp(pen: Pen, left: number, middle: number) {
  const word = fit(pen, _("RUBIK"), 52, STAMP_WIDTH - 24, 1, SERIF);
  pen.save();
  pen.translate(left + STAMP_WIDTH / 2, middle + 4);
  pen.rotate(-0.08);
  Object.assign(pen, { strokeStyle: RED, lineWidth: 6 });
  outline(pen, -STAMP_WIDTH / 2, -31, STAMP_WIDTH, 62, 10);
  pen.stroke();
  write(pen, word, 0, 3 - word.height / 2, RED);
  pen.restore();
}

function drawTable(pen: Pen, height: number) {
  const [x, y] = [WIDTH / 2, height / 2];
  const light = pen.createRadialGradient(x, y, 200, x, y, Math.hypot(x, y));
  light.addColorStop(0, FELT);
  light.addColorStop(1, DEEP_FELT);
  Object.assign(pen, { fillStyle: light, strokeStyle: GOLD, lineWidth: 4 });
  pen.fillRect(0, 0, WIDTH, height);
  outline(pen, 32, 32, WIDTH - 64, height - 64, 36);
  pen.stroke();
}

export function drawCard(canvas: HTMLCanvasElement, card: Card): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const room = WIDTH - 2 * MARGIN;
  const title = fit(pen, "♠\ufe0e ♥\ufe0e Kanasta ♦\ufe0e ♣\ufe0e", 50, room, 1, SERIF);
  const headline = fit(pen, card.headline, 88, room, 2, SERIF);
  const footer = fit(pen, card.footer, 38, room);
  const rows = layRows(pen, card.rows);
  const parts = [title, headline, ...rows, footer];
  const needed = parts.reduce((sum, part) => sum + part.height + GAP, 2 * MARGIN + GAP);
  Object.assign(canvas, { width: WIDTH, height: Math.max(Math.ceil(needed), WIDTH) });
  drawTable(pen, canvas.height);

  const air = GAP + (canvas.height - needed) / 3;
  let top = MARGIN;
  write(pen, title, WIDTH / 2, top, PAPER);
  top += title.height + air;
  write(pen, headline, WIDTH / 2, top, GOLD);
  top += headline.height + air + GAP;
  for (const row of rows) {
    drawRow(pen, row, top);
    top += row.height + GAP;
  }
  write(pen, footer, WIDTH / 2, top + air, PAPER);
}
