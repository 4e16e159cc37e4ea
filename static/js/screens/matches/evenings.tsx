// Matches that are over, under the date and the headline of their evening.
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { groupBy } from "../../rules/lists";
import type { Summary } from "../../stats/summary";
import { dayAndWeekday } from "../../ui/dates";
import { eveningHeadline } from "../../ui/telling";
import { tonight } from "../../ui/evenings";
import { MatchList } from "../../ui/match-list";
import { linkTo } from "../../ui/periods";
import { ShareButton } from "../../ui/sending/ways-out";
import * as css from "./history.module.css";

export function Evenings({ shown }: { shown: Summary[] }): JSX.Element {
  const evenings = [...groupBy(shown, ({ evening }) => evening)].sort(([a], [b]) =>
    a < b ? 1 : -1,
  );
  const beginsYear = (date: string, index: number): boolean =>
    !(evenings[index - 1]?.[0] ?? tonight()).startsWith(date.slice(0, 4));
  return (
    <>
      {evenings.map(([date, matches], index) => (
        <section key={date} data-evening={date}>
          {beginsYear(date, index) && <p class={css.year}>{date.slice(0, 4)}</p>}
          <Heading date={date} />
          <MatchList matches={matches} />
        </section>
      ))}
    </>
  );
}

function Heading({ date }: { date: string }): JSX.Element {
  const headline = eveningHeadline(date).join(" · ");
  return (
    <>
      <div class={css.heading}>
        <h2>
          <a href={linkTo("/evening", { date })}>
            {dayAndWeekday(date)}
            <ChevronRight size={18} />
          </a>
        </h2>
        <ShareButton kind="quiet" small subject={{ evening: date }} />
      </div>
      {headline && (
        <p class={css.headline} data-headline>
          {headline}
        </p>
      )}
    </>
  );
}
