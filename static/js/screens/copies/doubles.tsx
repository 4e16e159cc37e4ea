// The matches of a link or a copy that this phone seems to hold under another id.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { separateMatches, settleDouble } from "../../device/doubles";
import { storedMatches } from "../../device/store";
import type { ImportPlan } from "../../formats/import-plan";
import type { Copy } from "../../ledger/copy";
import { type Double, doublesAmong } from "../../ledger/doubles";
import { type Summary, summaryOf } from "../../stats/summary";
import { day } from "../../ui/dates";
import { namesOf } from "../../ui/names";
import { Checkbox } from "../../ui/parts/field";
import { sideTotals } from "../../ui/phrases";
import { _ } from "../../ui/words";
import * as css from "./copies.module.css";

/** Doubles that are here already, or that both come in the copy, are left to the history. */
function doublesBroughtBy({ group, added, updates }: ImportPlan): Double<Summary>[] {
  const brought = [...added, ...updates.filter(({ taken }) => taken).map(({ after }) => after)];
  const ids = new Set(brought.map(({ id }) => id));
  const others = storedMatches().filter(({ id }) => !ids.has(id));
  const matches = [...others, ...brought].map((copy) => summaryOf(group, copy));
  return doublesAmong(matches, separateMatches()).filter(
    ({ kept, spare }) => ids.has(kept.id) !== ids.has(spare.id),
  );
}

export interface BroughtDoubles {
  /** A ticked box for each, or nothing. */
  boxes: JSX.Element | false;
  /** The match that will count for this one. */
  keptFor: (copy: Copy) => Copy;
  /** Whether it is one of two that will count once. */
  isSame: (copy: Copy) => boolean;
  /** Stores the answers, once the plan is carried out. */
  settle: () => Promise<void>;
}

export function useDoubles(plan: ImportPlan): BroughtDoubles {
  const doubles = useMemo(() => doublesBroughtBy(plan), [plan]);
  const [unticked, setUnticked] = useState<string[]>([]);
  const isTicked = (id: string): boolean => !unticked.includes(id);
  const ticked = doubles.filter(({ spare }) => isTicked(spare.id));
  const toggle = (id: string): void =>
    setUnticked(isTicked(id) ? [...unticked, id] : unticked.filter((one) => one !== id));
  const resultOf = ({ evening, players, totals }: Summary): string =>
    `${day(evening)}: ${sideTotals(namesOf(players, plan.group), totals).join(", ")}`;
  return {
    boxes: doubles.length > 0 && (
      <>
        <h2 class={css.heading}>{_("Matches that you already have")}</h2>
        <p class="hint">
          {_(
            "These have the same players, evening and totals as one of yours. Where only one has hands, that one is kept.",
          )}
        </p>
        {doubles.map(({ spare }) => (
          <div key={spare.id} class={css.change}>
            <Checkbox
              label={_("The same match: count it once")}
              hint={resultOf(spare)}
              checked={isTicked(spare.id)}
              onValue={() => toggle(spare.id)}
            />
          </div>
        ))}
      </>
    ),
    keptFor: (copy) => ticked.find(({ spare }) => spare.id === copy.id)?.kept.copy ?? copy,
    isSame: ({ id }) => ticked.some(({ kept, spare }) => kept.id === id || spare.id === id),
    async settle() {
      for (const { spare } of doubles) await settleDouble(spare.id, isTicked(spare.id));
    },
  };
}
