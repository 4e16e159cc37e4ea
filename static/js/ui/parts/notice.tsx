import type { JSX } from "preact";
import { Button } from "./button";
import { classes } from "./classes";
import * as css from "./notice.module.css";
import type { Attributes } from "./pressable";

type Props = Omit<Attributes<"div">, "action"> & {
  kind?: "good" | "warning" | "error";
  action?: { label: string; onClick?: () => unknown; href?: string } | false | undefined;
};

/** What needs an answer, or must stay. Anything else is a toast. */
export function Notice({ kind = "good", action, children, ...rest }: Props): JSX.Element {
  return (
    <div
      role={kind === "error" ? "alert" : undefined}
      {...rest}
      class={classes("notice", kind !== "good" && kind, css.notice, rest.class)}
    >
      <div class={css.words}>{children}</div>
      {action && (
        <Button small data-once href={action.href} onClick={action.onClick}>
          {action.label}
        </Button>
      )}
    </div>
  );
}
