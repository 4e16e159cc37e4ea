// The hand in detail: a row for each thing that scores, named once, between the two sides' counts.
import type { CSSProperties, JSX } from "preact";
import type { Count } from "../../rules/records";
import { TWOS } from "../../ui/draft/taps";
import { joinNames } from "../../ui/phrases";
import { CountName, CountStepper, FlagToggle } from "./controls";
import * as css from "./details.module.css";
import { SideFields } from "./field";
import { MoreButton } from "./more";
import { Outcome } from "./outcome";
import type { View } from "./view";

const USUAL: Count[] = ["clean", "dirty", "clean_trump", "dirty_trump", "fiys_played"];
const RARE: Count[] = ["fiys_unplayed", ...TWOS];

/** The page holds one side after the other, as a keyboard meets them. The grid orders them by row. */
export function Details({ view }: { view: View }): JSX.Element {
  const { parts, players, sides } = view;
  const counts = [...USUAL, ...RARE.filter((name) => sides.some((side) => side[name]))];
  const rows = ["head", ...counts, "flags", "fields"];
  const inRow = (row: string): CSSProperties => ({ order: rows.indexOf(row) });
  return (
    <div class={css.details}>
      {counts.map((name) => (
        <CountName key={name} view={view} name={name} class={css.name} style={inRow(name)} />
      ))}
      {parts.map(({ name: part, seats }, index) => (
        <div
          key={part}
          class={index ? css.right : css.left}
          data-part={part}
          role="group"
          aria-label={joinNames(seats, players)}
        >
          <Outcome view={view} index={index} class={css.head} style={inRow("head")} />
          {counts.map((name) => (
            <CountStepper
              key={name}
              view={view}
              index={index}
              name={name}
              class={css.count}
              style={inRow(name)}
            />
          ))}
          <div key="flags" class={css.flags} style={inRow("flags")}>
            <FlagToggle view={view} index={index} name="went_out" />
            <FlagToggle view={view} index={index} name="never_opened" />
          </div>
          <div key="fields" class={css.fields} style={inRow("fields")}>
            <SideFields view={view} index={index} />
          </div>
        </div>
      ))}
      <MoreButton view={view} class={css.more} style={inRow("flags")} />
    </div>
  );
}
