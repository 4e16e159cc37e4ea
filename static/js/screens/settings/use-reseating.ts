import { useRef } from "preact/hooks";
import { changeSeats, type Reseating } from "../../device/group";
import type { Copy } from "../../ledger/copy";
import type { Entrant } from "../../ledger/enrolling";
import { seatedLike } from "../../ledger/seating";
import { backTo, sheetPath } from "../../ui/navigation";
import { announce } from "../../ui/notice";
import { unlessRefused } from "../../ui/refusals";

interface SeatChange {
  /** Whom it brings to the table, if anybody. */
  entrant?: Entrant;
  edit: Reseating;
  text: string;
  /** Making it again takes it back, dealers and all. */
  ownInverse?: boolean;
}

/** Changes the seats once, and goes back to the sheet, which says `text` and offers Undo. */
export function useReseating(copy: Copy): (change: SeatChange) => Promise<void> {
  const busy = useRef(false);
  return async ({ entrant, edit, text, ownInverse }) => {
    // A second tap would take a swap or a reversal back.
    if (busy.current) return;
    busy.current = true;
    const entrants = entrant === undefined ? [] : [entrant];
    let before = copy;
    const noting: Reseating = (group, now, people) => {
      before = now;
      return edit(group, now, people);
    };
    const asItWas: Reseating = (group, now) => seatedLike(group, now, before);
    const undo = (): Promise<void> =>
      ownInverse ? changeSeats(copy.id, entrants, edit) : changeSeats(copy.id, [], asItWas);
    if (await unlessRefused(() => changeSeats(copy.id, entrants, noting))) {
      announce({ match: copy.id, text, undo });
      backTo(sheetPath(copy));
    } else busy.current = false;
  };
}
