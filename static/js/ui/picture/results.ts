// Results, or a table's lines, on one sheet of paper.
import type { CardResult, CardRow } from "./card";
import { discsWidth, drawDiscs, drawStamp, STAMP_WIDTH } from "./emblems";
import {
  type Band,
  BOLD,
  fit,
  GAP,
  GOLD,
  INK,
  MARGIN,
  MUTED,
  outline,
  PADDING,
  PAPER,
  type Pen,
  PLAIN,
  ROOM,
  RULE,
  SERIF,
  SMALLEST,
  stack,
  WIDTH,
  write,
} from "./pen";

const DISC = 76;
const LEFT = MARGIN + PADDING;
const RIGHT = WIDTH - LEFT;
const INSET = 16;

function side(pen: Pen, row: CardRow, figuresWidth: number, beaten: boolean): Band {
  const { people = [] } = row;
  const left = LEFT + (people.length && discsWidth(people.length, DISC) + GAP);
  const stampLeft = RIGHT - figuresWidth - STAMP_WIDTH - INSET;
  const room = (row.rubik ? stampLeft : RIGHT - figuresWidth - GAP) - left;
  const names = fit(pen, row.names, beaten ? PLAIN : BOLD, 44, room, 2);
  const detail = fit(pen, row.detail ?? "", PLAIN, SMALLEST, room);
  const figure = fit(pen, row.figure, SERIF, 58, figuresWidth);
  const words = names.height + detail.height;
  const height = Math.max(words, DISC) + 10;
  const ink = beaten ? MUTED : INK;
  function draw(top: number): void {
    const middle = top + height / 2;
    drawDiscs(pen, people, LEFT, middle, DISC);
    write(pen, names, left, middle - words / 2, ink, "left");
    write(pen, detail, left, middle - words / 2 + names.height, MUTED, "left");
    write(pen, figure, RIGHT, middle - figure.height / 2, ink, "right");
    if (row.rubik) drawStamp(pen, stampLeft, middle);
  }
  return { height, draw };
}

function result(pen: Pen, { sides, remark }: CardResult, figuresWidth: number): Band {
  const decided = sides.some(({ won }) => won);
  const said = fit(pen, remark, PLAIN, SMALLEST, RIGHT - LEFT);
  const inside = stack([
    ...sides.map((row) => side(pen, row, figuresWidth, decided && !row.won)),
    { height: said.height, draw: (top) => write(pen, said, LEFT, top, MUTED, "left") },
  ]);
  const height = inside.height + 2 * INSET;
  const leadsTable = decided && sides.length === 1;
  function draw(top: number): void {
    pen.fillStyle = leadsTable ? GOLD : PAPER;
    pen.fillRect(MARGIN, top, ROOM, height);
    pen.fillStyle = RULE;
    pen.fillRect(MARGIN, top - 1, ROOM, 3);
    inside.draw(top + INSET);
  }
  return { height, draw };
}

export function paper(pen: Pen, results: CardResult[]): Band {
  const figures = results.flatMap(({ sides }) => sides.map(({ figure }) => figure));
  const widest = Math.max(0, ...figures.map((figure) => fit(pen, figure, SERIF, 58, 330).width));
  const { height, draw } = stack(results.map((one) => result(pen, one, widest)));
  return {
    height,
    draw(top) {
      pen.save();
      outline(pen, MARGIN, top, ROOM, height);
      pen.clip();
      draw(top);
      pen.restore();
    },
  };
}
