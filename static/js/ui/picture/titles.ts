// Titles laid out like playing cards: the first across the table, and the others two by two.
import type { CardRow } from "./card";
import {
  type Band,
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

const CROWN = "M-56 78-70 16-32 44 0 0 32 44 70 16 56 78zM-56 86H56V98H-56z";
const CROWN_HEIGHT = 112;
const SUITS = "♠♥♦♣";

export function layTitles(pen: Pen, rows: CardRow[]): Band[] {
  const bands = [[0]];
  for (let at = 1; at < rows.length; at += 2) bands.push(rows[at + 1] ? [at, at + 1] : [at]);
  return bands.map((places) => {
    const width = (WIDTH - 2 * MARGIN + GAP) / places.length - GAP;
    const tiles = places.map((place) => layTile(pen, rows[place], place, width));
    const height = Math.max(...tiles.map((tile) => tile.height));
    return {
      height,
      draw: (top) =>
        tiles.forEach(({ draw }, column) => draw(MARGIN + column * (width + GAP), top, height)),
    };
  });
}

function layTile(pen: Pen, row: CardRow, place: number, width: number) {
  const room = width - 2 * PADDING;
  const title = [fit(pen, row.title ?? "", place ? 34 : 44, room - PADDING), FELT] as const;
  const names = [fit(pen, row.names, place ? 50 : 96, room, 2, SERIF), INK] as const;
  const figure = [fit(pen, row.figure, place ? 96 : 64, room), FELT] as const;
  const detail = [fit(pen, row.detail ?? "", 32, room), FELT] as const;
  const texts = place ? [title, figure, names, detail] : [title, names, figure, detail];
  const crown = row.won ? CROWN_HEIGHT : 0;
  const suit = place % SUITS.length;
  const pip = fit(pen, `${SUITS[suit]}\ufe0e`, 40, PADDING);
  const needed = texts.reduce((sum, [{ height }]) => sum + height + 4, 2 * PADDING + crown);
  const draw = (left: number, top: number, height: number): void => {
    const middle = left + width / 2;
    pen.fillStyle = row.won ? GOLD : PAPER;
    outline(pen, left, top, width, height, 26);
    pen.fill();
    const colour = "♥♦".includes(SUITS[suit]) ? RED : INK;
    write(pen, pip, left + 32, top + 10, colour);
    write(pen, pip, left + width - 32, top + height - 10 - pip.height, colour);
    if (crown) {
      const path = new Path2D();
      path.addPath(new Path2D(CROWN), { e: middle, f: top + PADDING });
      pen.fillStyle = FELT;
      pen.fill(path);
    }
    let y = top + PADDING + crown;
    for (const [block, ink] of texts) {
      write(pen, block, middle, y, ink);
      y += block.height + 4 + (block === title[0] ? (height - needed) / 2 : 0);
    }
  };
  return { draw, height: needed };
}
