// One line for the winner's screen, when a match has earned it.
import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { headlineOf } from "../../ui/finding-words";
import { summary } from "../../ui/played";
import { findingsOf } from "../../ui/telling";
import * as css from "./sheet.module.css";

export function Brag({ copy }: { copy: Copy }): JSX.Element | null {
  const [finding] = findingsOf({ match: summary(copy) });
  return finding ? (
    <p class={css.brag} data-brag>
      {headlineOf(finding)}
    </p>
  ) : null;
}
