// The app's own signs, on a canvas: its logo, a crown, people's discs and the rubik stamp.
import { colourOf, initials } from "../parts/person";
import { _ } from "../words";
import {
  type Band,
  fit,
  GOLD,
  INK,
  outline,
  PAPER,
  type Pen,
  RED,
  ROOM,
  RULE,
  SERIF,
  SMALLEST,
  WIDTH,
  write,
} from "./pen";

// As in icons/logo.svg.
const LOGO_CARDS = [
  {
    tilt: -11,
    left: 3.5,
    colour: INK,
    rank: "M10 9.5v8.5m6-8.5-5.5 4.8m2-1.5 3.8 5.2",
    suit: "M13 20.5c-6.5 5-3.5 8.2-.7 6.5l-1 2.5h3.4l-1-2.5c2.8 1.7 5.8-1.5-.7-6.5z",
  },
  {
    tilt: 10,
    left: 18.5,
    colour: RED,
    rank: "M26 11.7c.5-3.3 6-3.2 6 0 0 2.3-4 3.6-5.8 6.3h6",
    suit: "M29 30c-7.5-5.5-3.5-10.8 0-7 3.5-3.8 7.5 1.5 0 7z",
  },
];
const CROWN = "M0 0 24 44 60 18 44 84H-44L-60 18-24 44ZM-42 106H42";
const OVERLAP = 0.82;
export const STAMP_WIDTH = 200;

export function logo(pen: Pen): Band {
  const name = fit(pen, "Kanasta", SERIF, 60);
  const [scale, cardsWidth, height] = [3, 150, 114];
  const left = (WIDTH - cardsWidth - name.width) / 2;
  function draw(top: number): void {
    for (const card of LOGO_CARDS) {
      const middle = card.left + 10.5;
      pen.save();
      pen.translate(left + middle * scale, top + height / 2);
      pen.scale(scale, scale);
      pen.rotate((card.tilt * Math.PI) / 180);
      pen.translate(-middle, -19);
      Object.assign(pen, { fillStyle: PAPER, strokeStyle: RULE, lineWidth: 1, lineCap: "round" });
      outline(pen, card.left, 4, 21, 29, 3.5);
      pen.fill();
      pen.stroke();
      Object.assign(pen, { fillStyle: card.colour, strokeStyle: card.colour, lineWidth: 2.2 });
      pen.stroke(new Path2D(card.rank));
      pen.fill(new Path2D(card.suit));
      pen.restore();
    }
    write(pen, name, left + cardsWidth, top + (height - name.height) / 2, PAPER, "left");
  }
  return { height, draw };
}

export const crown = (pen: Pen, colour = GOLD): Band => ({
  height: 124,
  draw(top) {
    pen.save();
    pen.translate(WIDTH / 2, top + 4);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 10, lineJoin: "round", lineCap: "round" });
    pen.stroke(new Path2D(CROWN));
    pen.restore();
  },
});

export const discsWidth = (count: number, size: number): number =>
  count && size + (count - 1) * size * OVERLAP;

export function drawDiscs(pen: Pen, names: string[], left: number, middle: number, size: number) {
  for (const [at, name] of names.entries()) {
    const x = left + size / 2 + at * size * OVERLAP;
    Object.assign(pen, { fillStyle: colourOf(name), strokeStyle: PAPER, lineWidth: 5 });
    pen.beginPath();
    pen.arc(x, middle, size / 2, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    const letters = fit(pen, initials(name), SERIF, Math.max(SMALLEST, size * 0.4), size * 0.9);
    write(pen, letters, x, middle - letters.height / 2 + 2, PAPER);
  }
}

export function discs(pen: Pen, names: string[], largest: number, middle = WIDTH / 2): Band {
  const size = names.length && Math.min(largest, ROOM / names.length);
  const left = middle - discsWidth(names.length, size) / 2;
  return { height: size, draw: (top) => drawDiscs(pen, names, left, top + size / 2, size) };
}

export function drawStamp(pen: Pen, left: number, middle: number): void {
  const word = fit(pen, _("RUBIK"), SERIF, 42, STAMP_WIDTH - 24);
  pen.save();
  pen.translate(left + STAMP_WIDTH / 2, middle);
  pen.rotate(-0.12);
  Object.assign(pen, { strokeStyle: RED, lineWidth: 6 });
  outline(pen, -STAMP_WIDTH / 2 + 10, -30, STAMP_WIDTH - 20, 60, 12);
  pen.stroke();
  write(pen, word, 0, 3 - word.height / 2, RED);
  pen.restore();
}
