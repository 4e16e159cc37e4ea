import { ChevronRight, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes";
import { fitting } from "./fitting";
import * as css from "./list.module.css";
import { type Attributes, Pressable, type PressableProps } from "./pressable";

type ListProps = Attributes<"ul"> & { title?: string | undefined };

export function List({ title, ...rest }: ListProps): JSX.Element {
  return (
    <>
      {title && <h2 class={css.title}>{title}</h2>}
      <ul {...rest} class={classes("list", rest.class)} />
    </>
  );
}

type RowProps = PressableProps & {
  icon?: LucideIcon | undefined;
  /** In the icon's place. */
  lead?: ComponentChildren;
  title: ComponentChildren;
  hint?: ComponentChildren;
  /** By default a chevron, if the row can be pressed. */
  end?: ComponentChildren;
  danger?: boolean;
};

export function Row(props: RowProps): JSX.Element {
  const { icon: Icon, lead, title, hint, end, danger, ...rest } = props;
  const pressable = Boolean(rest.href ?? rest.onClick ?? rest.type);
  const style = classes(css.row, danger && css.danger, rest.class);
  const content = (
    <>
      {Icon ? <Icon size={22} /> : lead}
      <span class={css.words} style={fitting(typeof title === "string" ? title : "")}>
        <b>{title}</b>
        {hint && <small> {hint}</small>}
      </span>
      {end === undefined && pressable ? <ChevronRight size={20} /> : end}
    </>
  );
  return (
    <li>
      {pressable ? (
        <Pressable {...rest} class={style}>
          {content}
        </Pressable>
      ) : (
        <div {...(rest as Attributes<"div">)} class={style}>
          {content}
        </div>
      )}
    </li>
  );
}
