// The hand as one score for each side.
import type { JSX } from "preact";
import { joinNames } from "../../ui/phrases";
import { FlagToggle } from "./controls";
import { SideFields } from "./field";
import { Outcome } from "./outcome";
import * as css from "./scores.module.css";
import type { View } from "./view";

export function Scores({ view }: { view: View }): JSX.Element {
  const { parts, players } = view;
  const lone = parts.length === 3;
  return (
    <div class={css.scores}>
      {parts.map(({ name, seats }, index) => (
        <div
          key={name}
          class={css.side}
          data-part={name}
          role="group"
          aria-label={joinNames(seats, players)}
        >
          <Outcome view={view} index={index} roomy />
          <div class={css.inputs}>
            <SideFields view={view} index={index} />
            {lone && <FlagToggle view={view} index={index} name="never_opened" />}
          </div>
        </div>
      ))}
    </div>
  );
}
