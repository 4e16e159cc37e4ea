import { Minus } from "lucide-preact";
import type { CSSProperties, JSX } from "preact";
import { useRef } from "preact/hooks";
import { _ } from "../words";
import { classes } from "./classes";
import type { Attributes } from "./pressable";
import * as css from "./stepper.module.css";

interface Props {
  label: string;
  value: number;
  onValue: (value: number) => void;
  /** Attributes of the button that adds, and of the one that takes away. */
  more?: Attributes<"button">;
  less?: Attributes<"button">;
  class?: string | undefined;
  style?: CSSProperties;
}

/** A lone plus. Once there is something to count it is lit, shows the count, and has a minus. */
export function Stepper(props: Props): JSX.Element {
  const { label, value, onValue, more, less } = props;
  const adding = useRef<HTMLButtonElement>(null);
  const lit = value > 0;

  function takeAway(): void {
    // The minus is about to go, and the focus would go with it.
    if (value === 1) adding.current?.focus({ preventScroll: true });
    onValue(value - 1);
  }

  return (
    <div class={classes(css.stepper, lit && css.lit, props.class)} style={props.style}>
      {lit && (
        <button
          key="less"
          type="button"
          aria-label={_("%(thing)s: one fewer", { thing: label })}
          onClick={takeAway}
          {...less}
          class={css.less}
        >
          <Minus size={18} />
        </button>
      )}
      <button
        key="more"
        ref={adding}
        type="button"
        aria-label={_("%(thing)s: %(count)s. One more", { thing: label, count: value })}
        onClick={() => onValue(value + 1)}
        {...more}
        class={css.more}
      >
        {lit ? value : "+"}
      </button>
    </div>
  );
}
