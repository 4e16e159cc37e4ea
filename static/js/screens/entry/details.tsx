// The hand in detail: a row for each thing that scores, named once, between the two sides' counts.
import type { ComponentChildren, JSX } from "preact";
import type { Count } from "../../rules/records";
import { TWOS } from "../../ui/draft/taps";
import { classes } from "../../ui/parts/classes";
import { joinNames } from "../../ui/phrases";
import { CountName, CountStepper, FlagToggle } from "./controls";
import * as css from "./details.module.css";
import { SideFields } from "./field";
import { MoreButton } from "./more";
import { Outcome } from "./outcome";
import type { View } from "./view";

const USUAL: Count[] = ["clean", "dirty", "clean_trump", "dirty_trump", "fiys_played"];
const RARE: Count[] = ["fiys_unplayed", ...TWOS];

interface CellProps {
  row: number;
  kind: string;
  children: ComponentChildren;
}

/** The page holds one side after the other, as a keyboard meets them. The grid orders them by row. */
const Cell = ({ row, kind, children }: CellProps): JSX.Element => (
  <div class={classes(css.cell, kind)} style={{ order: row }}>
    {children}
  </div>
);

export function Details({ view }: { view: View }): JSX.Element {
  const { parts, players, sides } = view;
  const counts = [...USUAL, ...RARE.filter((name) => sides.some((side) => side[name]))];
  const flagsRow = counts.length + 1;
  return (
    <div class={css.details}>
      {counts.map((name, at) => (
        <Cell key={name} row={at + 1} kind={css.name}>
          <CountName view={view} name={name} />
        </Cell>
      ))}
      {parts.map(({ name: part, seats }, index) => (
        <div
          key={part}
          class={index ? css.right : css.left}
          data-part={part}
          role="group"
          aria-label={joinNames(seats, players)}
        >
          <Cell row={0} kind={css.head}>
            <Outcome view={view} index={index} />
          </Cell>
          {counts.map((name, at) => (
            <Cell key={name} row={at + 1} kind={css.count}>
              <CountStepper view={view} index={index} name={name} />
            </Cell>
          ))}
          <Cell row={flagsRow} kind={css.flags}>
            <FlagToggle view={view} index={index} name="went_out" />
            <FlagToggle view={view} index={index} name="never_opened" />
          </Cell>
          <Cell row={flagsRow + 1} kind={css.fields}>
            <SideFields view={view} index={index} />
          </Cell>
        </div>
      ))}
      <Cell row={flagsRow} kind={css.more}>
        <MoreButton view={view} />
      </Cell>
    </div>
  );
}
