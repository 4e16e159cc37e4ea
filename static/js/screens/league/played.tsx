// The matches that figures are made of.
import type { JSX } from "preact";
import { latestMatches, phone } from "../../device/store";
import { type Summary, summaryOf } from "../../stats/summary";
import { _ } from "../kit/words";

/** All but the deleted, oldest first. */
export const playedMatches = (): Summary[] => latestMatches().map(summaryOf).reverse();

export const StillComing = (): JSX.Element | null =>
  phone.complete ? null : (
    <p class="hint still-coming" role="status">
      {_("Older matches are still on their way, and are not counted yet.")}
    </p>
  );
