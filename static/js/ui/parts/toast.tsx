import { X } from "lucide-preact";
import type { JSX } from "preact";
import { _ } from "../words";
import { IconButton } from "./button";
import { classes } from "./classes";
import type { Attributes } from "./pressable";
import * as css from "./toast.module.css";

interface ToastAction {
  label: string;
  onClick: () => unknown;
}

type Props = Omit<Attributes<"div">, "action" | "onClose"> & {
  action?: ToastAction | false | undefined;
  onClose?: (() => void) | undefined;
};

/** The frame has a place for these, which screen readers watch. */
export function Toast({ action, onClose, children, ...rest }: Props): JSX.Element {
  return (
    <div {...rest} class={classes(css.toast, rest.class)}>
      <p>{children}</p>
      {action && (
        <button key="act" type="button" class={css.action} data-once onClick={action.onClick}>
          {action.label}
        </button>
      )}
      {onClose && (
        <IconButton key="close" icon={X} label={_("Close")} data-once onClick={onClose} />
      )}
    </div>
  );
}
