import type { JSX } from "preact";
import { classes } from "./classes";
import type { Attributes } from "./pressable";

type Props = Attributes<"section"> & { title?: string | undefined; surface?: "paper" | "felt" };

export function Panel({ title, surface = "paper", children, ...rest }: Props): JSX.Element {
  return (
    <section {...rest} class={classes("panel", rest.class)} data-surface={surface}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
