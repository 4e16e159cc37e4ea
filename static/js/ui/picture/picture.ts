// Draws a card on a canvas.
import type { Card } from "./card";
import { crown, discs, logo } from "./emblems";
import {
  type Band,
  centred,
  DEEP_FELT,
  FELT,
  fit,
  GAP,
  GOLD,
  MARGIN,
  outline,
  PAPER,
  type Pen,
  PLAIN,
  ROOM,
  SERIF,
  stack,
  WIDTH,
} from "./pen";
import { paper } from "./results";
import { feats, points, titles } from "./tiles";

// An iPhone draws nothing on a canvas of more than 16.7 million pixels.
const TALLEST = 15_000;

function drawCloth(pen: Pen, height: number): void {
  const light = pen.createRadialGradient(WIDTH / 2, 300, 100, WIDTH / 2, 300, height);
  light.addColorStop(0, FELT);
  light.addColorStop(1, DEEP_FELT);
  Object.assign(pen, { fillStyle: light, strokeStyle: GOLD, lineWidth: 4 });
  pen.fillRect(0, 0, WIDTH, height);
  outline(pen, 32, 32, WIDTH - 64, height - 64, 36);
  pen.stroke();
}

function heading(pen: Pen, { dateline = "", crowned = [], headline, subhead = "" }: Card): Band {
  const oneLine = fit(pen, headline, SERIF, 96);
  const large = oneLine.size >= 80 ? oneLine : fit(pen, headline, SERIF, 88, ROOM, 2);
  return stack(
    [
      logo(pen),
      centred(pen, fit(pen, dateline, PLAIN, 40), PAPER),
      ...(crowned.length ? [crown(pen), discs(pen, crowned, 200)] : []),
      centred(pen, large, GOLD),
      centred(pen, fit(pen, subhead, SERIF, 52, ROOM, 2), PAPER),
    ],
    14,
  );
}

function body(pen: Pen, { rows, results = [] }: Card): Band {
  if (rows[0]?.title) return titles(pen, rows);
  return paper(pen, [...rows.map((row) => ({ sides: [row], remark: "" })), ...results]);
}

export function drawCard(canvas: HTMLCanvasElement, card: Card): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const whole = stack(
    [
      heading(pen, card),
      body(pen, card),
      feats(pen, card.feats ?? []),
      points(pen, card.points ?? []),
      centred(pen, fit(pen, card.footer, PLAIN, 40), PAPER),
    ],
    GAP + 8,
  );
  const height = Math.max(Math.ceil(whole.height) + 2 * MARGIN + GAP, WIDTH);
  const scale = Math.min(TALLEST / height, 1);
  Object.assign(canvas, { width: WIDTH * scale, height: height * scale });
  canvas.style.setProperty("--aspect", String(WIDTH / height));
  pen.scale(scale, scale);
  drawCloth(pen, height);
  whole.draw((height - whole.height) / 2);
}
