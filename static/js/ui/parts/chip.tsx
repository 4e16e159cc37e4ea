import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import * as css from "./chip.module.css";
import { classes } from "./classes";
import { type Attributes, Pressable, type PressableProps } from "./pressable";

type Props = PressableProps & {
  icon?: LucideIcon | undefined;
  /** In the icon's place. */
  lead?: ComponentChildren;
  /** Left out for a chip that acts, and is never on or off. */
  chosen?: boolean | undefined;
};

export function Chip({ icon: Icon, lead, chosen, children, ...rest }: Props): JSX.Element {
  const state = rest.href ? { "aria-current": chosen || undefined } : { "aria-pressed": chosen };
  return (
    <Pressable {...state} {...rest} class={classes("chip", Boolean(lead) && css.led, rest.class)}>
      {Icon ? <Icon size={18} /> : lead}
      {children}
    </Pressable>
  );
}

export const Chips = (props: Attributes<"div">): JSX.Element => (
  <div {...props} class={classes("chips", props.class)} />
);

export const Tag = (props: Attributes<"span">): JSX.Element => (
  <span {...props} class={classes("tag", props.class)} />
);
