import { Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { formatPoints } from "../../rules/points";
import { _ } from "../words";
import { classes } from "./classes";
import type { Attributes } from "./pressable";
import * as css from "./stepper.module.css";

interface Props {
  label: string;
  value: number;
  onValue?: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  /** Attributes of the button that adds, and of the one that takes away. */
  more?: Attributes<"button">;
  less?: Attributes<"button">;
  class?: string | undefined;
}

/** A lone plus. Once there is something to count it is lit, shows the count, and has a minus. */
export function Stepper(props: Props): JSX.Element {
  const { label, value, onValue, min = 0, max = Infinity, step = 1, more, less } = props;
  const adding = useRef<HTMLButtonElement>(null);
  const lit = value > min;
  const shown = lit || value !== 0;

  function takeAway(): void {
    // The minus is about to go, and the focus would go with it.
    if (value - step <= min) adding.current?.focus({ preventScroll: true });
    onValue?.(Math.max(min, value - step));
  }

  return (
    <div class={classes(css.stepper, lit && css.lit, props.class)}>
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
        onClick={() => onValue?.(Math.min(max, value + step))}
        {...more}
        class={css.more}
      >
        {shown ? formatPoints(value) : <Plus size={18} />}
      </button>
    </div>
  );
}
