// The ways to the year in a picture.
import { Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { recall, remember } from "../device/memory";
import { phone } from "../device/phone";
import { yearOf } from "../stats/scope";
import type { Summary } from "../stats/summary";
import { tonight } from "./evenings";
import { Button, Buttons } from "./parts/button";
import { List, Row } from "./parts/list";
import { Panel } from "./parts/panel";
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
    <List>
      <Row
        icon={Sparkles}
        title={yearTitle(year)}
        href={linkTo(YEAR_PATH, { year, player })}
        data-year-link
      />
    </List>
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
    <Panel surface="felt" title={_("%(year)s is over. Who won what?", { year })} data-year-offer>
      <Buttons data-once>
        <Button icon={Sparkles} href={linkTo(YEAR_PATH, { year })} onClick={dismiss}>
          {yearTitle(year)}
        </Button>
        <Button kind="quiet" onClick={dismiss}>
          {_("No, thanks")}
        </Button>
      </Buttons>
    </Panel>
  );
}
