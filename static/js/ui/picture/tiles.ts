// Things that stand side by side: titles, feats and an evening's points.
import type { Card, CardFeat, CardRow } from "./card";
import { crown, discs } from "./emblems";
import {
  type Band,
  BOLD,
  centred,
  DEEP_FELT,
  FELT,
  fit,
  GAP,
  GOLD,
  INK,
  inRowsOf,
  MARGIN,
  outline,
  PADDING,
  PAPER,
  type Pen,
  PLAIN,
  ROOM,
  SERIF,
  SMALLEST,
  stack,
  WELL,
} from "./pen";

type Content<T> = (item: T, middle: number, room: number) => Band;

function sideBySide<T>(pen: Pen, items: T[], content: Content<T>, colour?: string): Band {
  const width = (ROOM + GAP) / items.length - GAP;
  const padding = colour ? PADDING : 0;
  const leftOf = (column: number): number => MARGIN + column * (width + GAP);
  const cells = items.map((item, at) => content(item, leftOf(at) + width / 2, width - 2 * padding));
  const height = Math.max(...cells.map((cell) => cell.height)) + 2 * padding;
  function draw(top: number): void {
    for (const [column, cell] of cells.entries()) {
      if (colour) {
        pen.fillStyle = colour;
        outline(pen, leftOf(column), top, width, height);
        pen.fill();
      }
      cell.draw(top + padding);
    }
  }
  return { height, draw };
}

/** The first goes across the table, and the others two by two. */
export function titles(pen: Pen, [first, ...others]: CardRow[]): Band {
  const title =
    (size: number): Content<CardRow> =>
    (row, middle, room) =>
      stack(
        [
          ...(row === first && row.won ? [crown(pen, DEEP_FELT)] : []),
          centred(pen, fit(pen, row.title ?? "", BOLD, SMALLEST, room), DEEP_FELT, middle),
          discs(pen, row.people ?? [], size + 20, middle),
          centred(pen, fit(pen, row.names, SERIF, size, room, 2), INK, middle),
          centred(pen, fit(pen, row.figure, BOLD, 44, room), FELT, middle),
          centred(pen, fit(pen, row.detail ?? "", PLAIN, SMALLEST, room), DEEP_FELT, middle),
        ],
        8,
      );
  const rest = inRowsOf(2, others).map((pair) => sideBySide(pen, pair, title(64), PAPER));
  return stack([sideBySide(pen, [first], title(110), first.won ? GOLD : PAPER), ...rest], GAP);
}

export function feats(pen: Pen, all: CardFeat[]): Band {
  const feat: Content<CardFeat> = ({ figure, sentence }, middle, room) =>
    stack([
      centred(pen, fit(pen, figure, SERIF, 88, room), GOLD, middle),
      centred(pen, fit(pen, sentence, PLAIN, SMALLEST, room), PAPER, middle),
    ]);
  return stack(inRowsOf(2, all).map((pair) => sideBySide(pen, pair, feat, WELL)));
}

export function points(pen: Pen, all: NonNullable<Card["points"]>): Band {
  const player: Content<(typeof all)[number]> = ({ name, figure }, middle, room) =>
    stack([
      discs(pen, [name], 92, middle),
      centred(pen, fit(pen, figure, SERIF, 64, room), GOLD, middle),
      centred(pen, fit(pen, name, PLAIN, SMALLEST, room), PAPER, middle),
    ]);
  const perRow = Math.ceil(all.length / Math.ceil(all.length / 5));
  return stack(
    inRowsOf(perRow, all).map((row) => sideBySide(pen, row, player)),
    GAP,
  );
}
