import { useRef } from "preact/hooks";
import type { Copy } from "../../ledger/copy";
import { reseated } from "../../ledger/seating";
import { backTo, sheetPath } from "../../ui/navigation";
import { change, type Edit } from "../sheet/change";

type Reseat = (edit: Edit, text: string, undo?: Edit) => Promise<void>;

/** Changes the seats once, and goes back to the sheet, which says `text` and offers Undo. */
export function useReseating(copy: Copy): Reseat {
  const busy = useRef(false);
  return async (edit, text, undo) => {
    // A second tap would take a swap or a reversal back.
    if (busy.current) return;
    busy.current = true;
    let before = copy;
    const noting: Edit = (now) => edit((before = now));
    const asItWas: Edit = (now) => reseated(now, before.players, before.stints);
    if (await change(copy, noting, text, undo ?? asItWas)) backTo(sheetPath(copy));
    else busy.current = false;
  };
}
