// The seats as this phone had them before another phone's change won, ready to be saved again.
import { ArrowLeftRight, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { seatedLike } from "../../ledger/seating";
import { lineupAt, numberAt } from "../../ledger/sheet";
import { Frame } from "../../ui/frame";
import { nameOf } from "../../ui/names";
import { sheetPath } from "../../ui/navigation";
import { Button } from "../../ui/parts/button";
import { List, Row } from "../../ui/parts/list";
import { _ } from "../../ui/words";
import { SeatRow } from "./seat-row";
import { useReseating } from "./use-reseating";

export function LostSeats({ copy, lost }: { copy: Copy; lost: Copy }): JSX.Element {
  const apply = useReseating(copy);
  const save = (): Promise<void> =>
    apply({ edit: (group, now) => seatedLike(group, now, lost), text: _("The change is saved.") });
  const dock = (
    <Button kind="main" onClick={() => void save()}>
      {_("Save")}
    </Button>
  );
  return (
    <Frame title={_("Change a player")} back={sheetPath(copy)} tabs={false} dock={dock}>
      <List id="seats">
        {lost.seated.map((person, seat) => (
          <SeatRow key={seat} person={person} seated={lost.seated} />
        ))}
        {lost.stints.map(({ seat, until, person }) => (
          <Row
            key={`${seat} ${until.join()}`}
            icon={ArrowLeftRight}
            title={_("%(name)s plays in place of %(leaver)s", {
              name: nameOf(lineupAt(lost, until)[seat]),
              leaver: nameOf(person),
            })}
            hint={_("From hand %(number)s on", { number: numberAt(copy, until) })}
          />
        ))}
        {lost.turned !== copy.turned && (
          <Row key="turned" icon={RotateCcw} title={_("We sit the other way round")} />
        )}
      </List>
    </Frame>
  );
}
