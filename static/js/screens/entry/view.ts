import type { CSSProperties } from "preact";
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

/** Where a part lies in its parent's grid. */
export interface Placed {
  class?: string;
  style?: CSSProperties;
}

export interface SideProps {
  view: View;
  /** Of the side, in `parts` and `sides`. */
  index: number;
}
