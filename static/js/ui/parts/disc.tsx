import type { JSX } from "preact";
import * as css from "./disc.module.css";
import { colourOf, initials } from "./person";

interface Props {
  /** In pixels. */
  size?: number;
  /** The names to tell it from. By default, the group's. */
  among?: string[] | undefined;
}

/** It says nothing to a screen reader, so the name belongs beside it. */
export function Disc({ name, size = 32, among }: Props & { name: string }): JSX.Element {
  return (
    <span
      class={css.disc}
      style={{ "--size": `${size}px`, backgroundColor: colourOf(name) }}
      data-initials={initials(name, among)}
      aria-hidden="true"
    />
  );
}

/** Partners, overlapping. */
export function Discs({
  names,
  size = 26,
  among,
}: Props & { names: readonly string[] }): JSX.Element {
  return (
    <span class={css.discs}>
      {names.map((name) => (
        <Disc key={name} name={name} size={size} among={among} />
      ))}
    </span>
  );
}
