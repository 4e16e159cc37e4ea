import type { JSX } from "preact";
import * as css from "./form-dots.module.css";
import { _ } from "./words";

/** The latest results, newest last: a full dot for a win. */
export function FormDots({ wins }: { wins: boolean[] }): JSX.Element | null {
  if (!wins.length) return null;
  const said = wins.map((won) => (won ? _("Won") : _("Lost"))).join(", ");
  return (
    <span
      class={css.dots}
      role="img"
      aria-label={`${_("The latest matches, newest last")}: ${said}`}
    >
      {wins.map((won) => (
        <span class={won ? css.won : undefined} />
      ))}
    </span>
  );
}
