// What a side did besides laying cards: its counts, and going out or never opening.
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { type Count, figure, type Flag } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { isUnopened, takesScore } from "../../ui/draft/fields";
import { addOne, countIn, takeAway, toggleFlag } from "../../ui/draft/taps";
import { classes } from "../../ui/parts/classes";
import { Stepper } from "../../ui/parts/stepper";
import { figureName } from "../../ui/phrases";
import * as css from "./controls.module.css";
import type { Placed, SideProps, View } from "./view";

const isQuiet = ({ view: { draft, parts }, index }: SideProps): boolean =>
  isUnopened(draft.fields, parts[index].name) || takesScore(draft.fields, parts[index].name);

interface CountProps extends Placed {
  view: View;
  name: Count;
}

/** A thing that scores, with what one of it is worth in this match. */
export function CountName({ view, name, ...props }: CountProps): JSX.Element {
  return (
    <span class={classes(css.name, props.class)} style={props.style} data-row={name}>
      {figureName(name)} <small>{formatPoints(weights(view.copy.rules)[name])}</small>
    </span>
  );
}

interface StepperProps extends CountProps, SideProps {
  /** A word after the count, where no row names it. */
  unit?: string;
}

export function CountStepper({ name, unit, ...props }: StepperProps): JSX.Element {
  const { change, draft, parts, sides } = props.view;
  const part = parts[props.index].name;
  const count = figure(sides[props.index], name);
  // A fiy that the rules leave in no doubt is shown though nobody tapped it, and cannot come off.
  const tapped = countIn(draft, part, name);
  return (
    <Stepper
      class={classes(css.stepper, props.class)}
      style={props.style}
      label={figureName(name)}
      value={count}
      onValue={(next) => change((now) => (next > count ? addOne : takeAway)(now, part, name))}
      more={{ "data-add": name, "data-unit": unit, disabled: isQuiet(props) }}
      less={{ "data-take": name, "data-once": true, disabled: !tapped }}
    />
  );
}

export function FlagToggle({ name, ...props }: SideProps & { name: Flag }): JSX.Element {
  const { change, parts, sides } = props.view;
  const lit = Boolean(sides[props.index][name]);
  return (
    <button
      type="button"
      class={css.key}
      data-toggle={name}
      aria-pressed={lit}
      disabled={name === "went_out" && isQuiet(props)}
      onClick={() => change((now) => toggleFlag(now, parts[props.index].name, name))}
    >
      {lit && <Check size={14} />}
      <span>{figureName(name)}</span>
    </button>
  );
}
