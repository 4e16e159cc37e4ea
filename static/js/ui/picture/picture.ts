// Draws a card on a canvas.
import { _ } from "../words";
import type { Card, CardRow } from "./card";
import {
  type Band,
  type Block,
  DEEP_FELT,
  FELT,
  fit,
  GAP,
  GOLD,
  INK,
  MARGIN,
  outline,
  PADDING,
  PAPER,
  type Pen,
  RED,
  SERIF,
  WIDTH,
  write,
} from "./pen";
import { layTitles } from "./titles";

const STAMP_WIDTH = 220;
// An iPhone draws nothing on a canvas of more than 16.7 million pixels.
const TALLEST = 15_000;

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
  const bands = card.rows[0]?.title
    ? layTitles(pen, card.rows)
    : layRows(pen, card.rows).map((row): Band => ({
        ...row,
        draw: (top) => drawRow(pen, row, top),
      }));
  const parts = [title, headline, ...bands, footer];
  const needed = parts.reduce((sum, part) => sum + part.height + GAP, 2 * MARGIN + GAP);
  const height = Math.max(Math.ceil(needed), WIDTH);
  const scale = Math.min(TALLEST / height, 1);
  Object.assign(canvas, { width: WIDTH * scale, height: height * scale });
  pen.scale(scale, scale);
  drawTable(pen, height);

  const air = GAP + (height - needed) / 3;
  let top = MARGIN;
  write(pen, title, WIDTH / 2, top, PAPER);
  top += title.height + air;
  write(pen, headline, WIDTH / 2, top, GOLD);
  top += headline.height + air + GAP;
  for (const band of bands) {
    band.draw(top);
    top += band.height + GAP;
  }
  write(pen, footer, WIDTH / 2, top + air, PAPER);
}
