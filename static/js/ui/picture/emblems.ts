// The app's own signs, on a canvas: its logo, a crown, people's discs and the rubik stamp.
import { colourOf, initials } from "../parts/person";
import { _ } from "../words";
import {
  type Band,
  fit,
  GOLD,
  outline,
  PAPER,
  type Pen,
  RED,
  ROOM,
  SERIF,
  SMALLEST,
  WIDTH,
  write,
} from "./pen";

// Fetched with this script, so that it is here when the signal has gone. The path is the bundle's.
const LOGO = Object.assign(new Image(), {
  src: new URL("../icons/logo.svg", import.meta.url).href,
});
const CROWN = "M0 0 24 44 60 18 44 84H-44L-60 18-24 44ZM-42 106H42";
const OVERLAP = 0.82;
export const STAMP_WIDTH = 200;

export const loadLogo = (): Promise<void> => LOGO.decode();

export function logo(pen: Pen): Band {
  const name = fit(pen, "Kanasta", SERIF, 60);
  const [width, height, gap] = [132, 114, 18];
  const left = (WIDTH - width - gap - name.width) / 2;
  function draw(top: number): void {
    // Drawing a picture that failed to come would throw.
    if (LOGO.naturalWidth) pen.drawImage(LOGO, left, top, width, height);
    write(pen, name, left + width + gap, top + (height - name.height) / 2, PAPER, "left");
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
