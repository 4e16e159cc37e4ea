// One line for the winner's screen, when a match has earned it.
import type { JSX } from "preact";
import { phone } from "../../device/phone";
import type { Copy } from "../../ledger/copy";
import { chronicle } from "../../stats/chronicle";
import { headlineOf } from "../../ui/finding-words";
import { playedMatches, summary } from "../../ui/played";
import * as css from "./sheet.module.css";

/** Nothing is claimed while some of the group's matches are missing. */
export function Brag({ copy }: { copy: Copy }): JSX.Element | null {
  if (!phone.complete) return null;
  const [finding] = chronicle({ match: summary(copy) }, playedMatches()).findings;
  return finding ? (
    <p class={css.brag} data-brag>
      {headlineOf(finding)}
    </p>
  ) : null;
}
