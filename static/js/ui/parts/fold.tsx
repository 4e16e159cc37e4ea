import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes";
import type { Attributes } from "./pressable";

type Props = Attributes<"details"> & {
  title: ComponentChildren;
  hint?: ComponentChildren;
  icon?: LucideIcon | undefined;
};

/** A row that opens in place. */
export function Fold({ title, hint, icon: Icon, children, ...rest }: Props): JSX.Element {
  return (
    <details {...rest} class={classes("fold", rest.class)}>
      <summary>
        {Icon && <Icon size={22} />}
        <span>
          {title}
          {hint && <small> {hint}</small>}
        </span>
      </summary>
      {children}
    </details>
  );
}
