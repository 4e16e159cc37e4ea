// The matches in play, by their tables' numbers, and who sits out.
import { Coffee } from "lucide-preact";
import type { JSX } from "preact";
import { openGroup } from "../../device/phone";
import { sittingOut, tableNumbers } from "../../ledger/round";
import { isInPlay } from "../../ledger/sheet";
import type { Summary } from "../../stats/summary";
import { MatchList } from "../../ui/match-list";
import { List, Row } from "../../ui/parts/list";
import { HandTableOver } from "../../ui/sending/offers";
import { _ } from "../../ui/words";

/** `matches` are all of an evening's. */
export function Tables({ matches }: { matches: Summary[] }): JSX.Element {
  const copies = matches.map(({ copy }) => copy);
  const numbers = tableNumbers(openGroup(), copies);
  const going = matches
    .filter(({ in_play }) => in_play)
    .map((match) => ({ match, number: numbers.get(match.id) ?? 0 }))
    .sort((a, b) => a.number - b.number);
  const out = sittingOut(openGroup(), copies.filter(isInPlay));
  return (
    <div data-tables>
      {going.map(({ match, number }) => [
        number > 0 && <h2>{_("Table %(number)s", { number })}</h2>,
        <MatchList key={match.id} matches={[match]} />,
        <HandTableOver key={`over ${match.id}`} copy={match.copy} number={number} />,
      ])}
      {out.length > 0 && (
        <List>
          <Row icon={Coffee} title={_("Sitting out:")} hint={out.join(", ")} data-sitting-out />
        </List>
      )}
    </div>
  );
}
