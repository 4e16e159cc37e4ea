import type { Copy } from "../../ledger/copy";
import type { Draft } from "../../ui/draft/draft";
import type { Preview } from "../../ui/draft/preview";
import type { Change } from "./use-draft";

/** What every part of the entry screen is drawn from. */
export interface View extends Preview {
  copy: Copy;
  draft: Draft;
  /** The players' short names. */
  names: string[];
  trump: string | null;
  change: Change;
}

/** Among three, the solo keeps the colour that they have on the sheet. */
export function colourOf({ parts, players }: View, index: number): string {
  const { seats } = parts[index];
  return players.length === 3 && seats.length === 2 ? "side-pair" : `side-${seats[0]}`;
}
