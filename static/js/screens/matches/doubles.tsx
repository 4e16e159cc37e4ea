// A match that seems to be here twice. One at a time, with a way to settle it.
import type { JSX } from "preact";
import { separateMatches, settleDouble } from "../../device/doubles";
import { doublesAmong } from "../../ledger/doubles";
import type { Summary } from "../../stats/summary";
import { MatchList } from "../../ui/match-list";
import { Button, Buttons } from "../../ui/parts/button";
import { Panel } from "../../ui/parts/panel";
import { _ } from "../../ui/words";

export function Doubles({ matches }: { matches: Summary[] }): JSX.Element | null {
  const doubles = doublesAmong(matches, separateMatches());
  if (!doubles.length) return null;
  const [{ kept, spare }] = doubles;
  const choice = (label: string, isSame: boolean): JSX.Element => (
    <Button data-once onClick={() => void settleDouble(spare.id, isSame)}>
      {label}
    </Button>
  );
  return (
    <Panel key={spare.id} aria-labelledby="double">
      <h2 id="double">{_("Is this match here twice?")}</h2>
      <p>{_("These have the same players, evening and totals, and both count.")}</p>
      <MatchList matches={[kept, spare]} dated />
      <Buttons>
        {choice(_("The same match: count it once"), true)}
        {choice(_("These are two matches"), false)}
      </Buttons>
      {doubles.length > 1 && (
        <p class="hint">
          {_("More to settle after this one: %(count)s", { count: doubles.length - 1 })}
        </p>
      )}
    </Panel>
  );
}
