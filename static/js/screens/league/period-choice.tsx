import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { monthScope, type Scope, yearScope } from "../../stats/scope";
import { dayFields, showing } from "../../ui/address-form";
import { tonight } from "../../ui/evenings";
import { isSame, linkTo, type Period, periodName } from "../../ui/periods";
import { _ } from "../../ui/words";

interface Props extends Period {
  path: string;
  /** What stays in the address, whatever the period. */
  fields?: object;
  query: URLSearchParams;
  years: string[];
}

export function PeriodChoice({ path, fields, query, years, scope, problem }: Props): JSX.Element {
  const [open, setOpen] = useState(Boolean(problem));
  const now = tonight();
  const chip = (label: string, to: Scope): JSX.Element => (
    <a
      key={label}
      class="chip"
      href={linkTo(path, { ...fields, ...to })}
      aria-current={isSame(to, scope) || undefined}
      onClick={() => setOpen(false)}
    >
      {label}
    </a>
  );
  return (
    <>
      <nav class="periods" aria-label={_("Period")}>
        {chip(_("This month"), monthScope(now.slice(0, 7)))}
        {chip(_("This year"), yearScope(now.slice(0, 4)))}
        {chip(_("Ever"), {})}
        <button class="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
          {_("Other…")}
        </button>
      </nav>
      {open && (
        <form class="panel" {...showing(path, fields)}>
          <div class="chips">{years.map((year) => chip(year, yearScope(year)))}</div>
          <div class="filters">{dayFields({ ...Object.fromEntries(query), ...scope })}</div>
          <button class="button">{_("Show")}</button>
        </form>
      )}
      {problem && <p class="notice error">{problem}</p>}
      <h2 class="period-name">{periodName(scope)}</h2>
    </>
  );
}
