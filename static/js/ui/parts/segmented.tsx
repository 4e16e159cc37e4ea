import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes";
import type { Attributes } from "./pressable";
import * as css from "./segmented.module.css";

interface Props<T> {
  label: string;
  value: T;
  options: readonly { value: T; label: ComponentChildren; attributes?: Attributes<"button"> }[];
  onValue: (value: T) => void;
  class?: string | undefined;
}

/** One of a few, all in view. */
export function Segmented<T>(props: Props<T>): JSX.Element {
  return (
    <div class={classes(css.segmented, props.class)} role="group" aria-label={props.label}>
      {props.options.map(({ value, label, attributes }) => (
        <button
          key={String(value)}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onValue(value)}
          {...attributes}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
