// The periods of the league table, and the reading of a date.
import { eveningOf, localNow } from "../../ledger/time";
import { day, month } from "../kit/dates";
import { _ } from "../kit/words";

export interface Period {
  label: string;
  name: string;
  query: string;
  byPoints?: boolean;
  holds: (started: string) => boolean;
}

export const isDay = (text: string): boolean =>
  /^(19|[2-8]\d)\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;

/** Tonight, this month, this year, ever, and each earlier year in which a match `started`. */
export function periods(started: string[], now = localNow()): Period[] {
  const [evening, thisYear] = [eveningOf(now), now.slice(0, 4)];
  const within = (start: string, label = start, name = start): Period => ({
    label,
    name,
    query: start,
    holds: (time) => time.startsWith(start),
  });
  const years = new Set(started.map((time) => time.slice(0, 4)).filter((year) => year < thisYear));
  return [
    {
      label: _("Tonight"),
      name: _("The evening of %(date)s", { date: day(evening) }),
      query: "tonight",
      byPoints: true,
      holds: (time) => eveningOf(time) === evening,
    },
    within(now.slice(0, 7), _("This month"), month(now)),
    within(thisYear, _("This year")),
    within("", _("Ever"), _("All time")),
    ...[...years]
      .sort()
      .reverse()
      .map((year) => within(year)),
  ];
}
