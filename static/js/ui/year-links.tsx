// The ways to the year in a picture.
import type { JSX } from "preact";
import { recall, remember } from "../device/memory";
import { phone } from "../device/store";
import { yearOf } from "../stats/scope";
import type { Summary } from "../stats/summary";
import { tonight } from "./evenings";
import { linkTo } from "./periods";
import { _ } from "./words";

export const YEAR_PATH = "/stats/year";
/** The last year that this phone was offered. */
const OFFERED = "year-offered";

export const yearTitle = (year: string): string => _("%(year)s in a picture", { year });

/** Leads to the year of the last of these matches. */
export function YearLink({
  matches,
  player,
}: {
  matches: Summary[];
  player?: string;
}): JSX.Element {
  const year = yearOf(matches[matches.length - 1]);
  return (
    <a class="button year-link" href={linkTo(YEAR_PATH, { year, player })}>
      <span aria-hidden="true">★</span> {yearTitle(year)}
    </a>
  );
}

/** In January, until it is taken up or turned down. */
export function YearOffer({ matches }: { matches: Summary[] }): JSX.Element | null {
  const now = tonight();
  const year = String(Number(now.slice(0, 4)) - 1);
  if (now.slice(5, 7) !== "01" || recall(OFFERED) === year) return null;
  if (!matches.some((match) => match.finished && !match.copy.deleted && yearOf(match) === year))
    return null;
  const dismiss = ({ currentTarget }: JSX.TargetedEvent<HTMLElement>): void => {
    remember(OFFERED, year);
    currentTarget.closest("main")?.focus({ preventScroll: true });
    phone.changed();
  };
  return (
    <section class="felt year-offer">
      <h2>{_("%(year)s is over. Who won what?", { year })}</h2>
      <div class="buttons" data-once>
        <a class="button year-link" href={linkTo(YEAR_PATH, { year })} onClick={dismiss}>
          {yearTitle(year)}
        </a>
        <button class="button" onClick={dismiss}>
          {_("No, thanks")}
        </button>
      </div>
    </section>
  );
}
