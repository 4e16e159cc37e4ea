import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import * as css from "./button.module.css";
import { classes } from "./classes";
import { type Attributes, Pressable, type PressableProps } from "./pressable";

const KINDS = { main: "primary", secondary: "", quiet: css.quiet, danger: "danger" };

export type ButtonKind = keyof typeof KINDS;

type Props = PressableProps & {
  kind?: ButtonKind | undefined;
  icon?: LucideIcon | undefined;
  small?: boolean;
};

export function Button({ kind, icon: Icon, small, children, ...rest }: Props): JSX.Element {
  return (
    <Pressable
      {...rest}
      class={classes("button", kind && KINDS[kind], small && css.small, rest.class)}
    >
      {Icon && <Icon size={small ? 18 : 20} />}
      {children}
    </Pressable>
  );
}

type IconProps = PressableProps & { icon: LucideIcon; label: string };

/** Only for an icon that everyone knows. */
export function IconButton({ icon: Icon, label, ...rest }: IconProps): JSX.Element {
  return (
    <Pressable {...rest} class={classes(css.icon, rest.class)}>
      <Icon />
      <span class="unseen">{label}</span>
    </Pressable>
  );
}

export const Buttons = (props: Attributes<"div">): JSX.Element => (
  <div {...props} class={classes("buttons", props.class)} />
);
