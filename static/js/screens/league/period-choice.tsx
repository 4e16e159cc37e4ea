import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { monthScope, type Scope, yearScope } from "../../stats/scope";
import { DayFields, showTyped } from "../../ui/day-form";
import { tonight } from "../../ui/evenings";
import { go } from "../../ui/navigation";
import { BottomSheet } from "../../ui/parts/bottom-sheet";
import { Button, Buttons } from "../../ui/parts/button";
import { PillSelect } from "../../ui/parts/field";
import { Notice } from "../../ui/parts/notice";
import { isSame, type Period, periodName, periodOf, withQuery } from "../../ui/periods";
import { _ } from "../../ui/words";

interface Props extends Period {
  path: string;
  /** What stays in the address, whatever the period. */
  fields?: object;
  query: URLSearchParams;
  years: string[];
}

/** For the header. Any dates of one's own are typed in a sheet. */
export function PeriodChoice({ path, fields, query, years, scope, problem }: Props): JSX.Element {
  const [typing, setTyping] = useState(false);
  const now = tonight();
  const periods: [label: string, scope: Scope][] = [
    [_("Ever"), {}],
    [_("This month"), monthScope(now.slice(0, 7))],
    ...[...new Set([now.slice(0, 4), ...years])].map((year): [string, Scope] => [
      year,
      yearScope(year),
    ]),
  ];
  if (!periods.some(([, one]) => isSame(one, scope))) periods.push([_("These dates"), scope]);
  const choose = (value: number): void => {
    if (value === periods.length) setTyping(true);
    else go(withQuery(path, { ...fields, ...periods[value][1] }), { replace: true });
  };
  const show = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    const typed = new FormData(event.currentTarget) as Iterable<[string, string]>;
    showTyped(event, path, fields);
    setTyping(Boolean(periodOf(new URLSearchParams([...typed])).problem));
  };
  return (
    <>
      <PillSelect
        label={_("Period")}
        value={periods.findIndex(([, one]) => isSame(one, scope))}
        options={[...periods.map(([label]) => label), _("Other…")].map((label, value) => ({
          label,
          value,
        }))}
        onValue={choose}
      />
      {typing && (
        <BottomSheet title={_("Period")} onClose={() => setTyping(false)}>
          <form onSubmit={show}>
            <div class="pairs">
              <DayFields {...Object.fromEntries(query)} {...scope} />
            </div>
            {problem && <Notice kind="error">{problem}</Notice>}
            <Buttons>
              <Button kind="main" type="submit">
                {_("Show")}
              </Button>
            </Buttons>
          </form>
        </BottomSheet>
      )}
    </>
  );
}

/** Names the period, unless the choice in the header does. */
export function PeriodNote({ scope, problem }: Period): JSX.Element | null {
  if (problem) return <Notice kind="error">{problem}</Notice>;
  const isYear = isSame(scope, yearScope(scope.since?.slice(0, 4) ?? ""));
  return isYear || isSame(scope, {}) ? null : (
    <p class="hint" data-period>
      {periodName(scope)}
    </p>
  );
}
