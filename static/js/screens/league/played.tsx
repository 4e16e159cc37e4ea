// The matches that figures are made of.
import type { JSX } from "preact";
import { latestMatches, phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { remembering } from "../../ledger/order";
import { type Summary, summaryOf } from "../../stats/summary";
import { _ } from "../../ui/words";

const oldestFirst = remembering((copies: Copy[]) => copies.map(summaryOf).reverse());

/** All but the deleted, oldest first. It is the same array until a match changes. */
export const playedMatches = (): Summary[] => oldestFirst(latestMatches());

export const StillComing = (): JSX.Element | null =>
  phone.complete ? null : (
    <p class="hint still-coming" role="status">
      {_("Older matches are still on their way, and are not counted yet.")}
    </p>
  );
