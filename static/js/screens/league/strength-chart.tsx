// A player's strength on a true time axis: a year without a match is as wide as any other.
import type { JSX } from "preact";
import { league } from "../../rules/values";
import * as css from "../../ui/chart.module.css";
import { monthAlone } from "../../ui/dates";
import { _ } from "../../ui/words";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 334, 12, 176];
const MOST_TICKS = 6;
const STEP = 10;
const EVEN = league.even_strength;

const range = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_item, at) => from + at * step);

export function StrengthChart({ days }: { days: [day: string, strength: number][] }): JSX.Element {
  const [first, last] = [days[0], days[days.length - 1]].map(([day]) => new Date(day));
  const year = first.getUTCFullYear();
  const inYears = year !== last.getUTCFullYear();
  // The axis runs over whole years, or else over whole months.
  const [from, to] = [first, last].map((day) =>
    inYears ? day.getUTCFullYear() : day.getUTCMonth(),
  );
  const startOf = (unit: number): number => (inYears ? Date.UTC(unit, 0) : Date.UTC(year, unit));
  const furthest = Math.max(...days.map(([, strength]) => Math.abs(strength - EVEN)));
  const reach = (Math.floor(furthest / STEP) + 1) * STEP;
  const x = (time: number): number =>
    LEFT + ((RIGHT - LEFT) * (time - startOf(from))) / (startOf(to + 1) - startOf(from));
  const y = (strength: number): number =>
    BOTTOM - ((BOTTOM - TOP) * (strength - EVEN + reach)) / 2 / reach;
  // A strength stays as it is until the next match.
  const steps = days.map(([day, strength], index) => {
    const across = x(Date.parse(day));
    return `${across},${y(days[index - 1]?.[1] ?? EVEN)} ${across},${y(strength)}`;
  });
  return (
    <svg class={css.chart} viewBox="0 0 340 200" role="img" aria-label={_("Strength over time")}>
      {range(EVEN - reach, EVEN + reach, STEP).map((strength) => [
        <path
          class={strength === EVEN ? css.axis : css.guide}
          d={`M${LEFT} ${y(strength)}H${RIGHT}`}
        />,
        <text x={LEFT - 6} y={y(strength) + 4} text-anchor="end">
          {strength}
        </text>,
      ])}
      {range(from, to, Math.ceil((to + 1 - from) / MOST_TICKS)).map((unit) => [
        <path class={css.axis} d={`M${x(startOf(unit))} ${BOTTOM}v20`} />,
        <text x={x(startOf(unit)) + 3} y={BOTTOM + 18}>
          {inYears ? unit : monthAlone(new Date(startOf(unit)).toJSON())}
        </text>,
      ])}
      <polyline points={steps.join(" ")} />
    </svg>
  );
}
