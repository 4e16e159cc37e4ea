// A match does not store its table's number, so the phone that seated the round remembers it.
import { recall, remember } from "../../device/memory";
import type { Brief } from "./briefs";

const KEY = "table-order";

export function keepTableOrder(matches: { id: string }[]): void {
  remember(
    KEY,
    matches.map(({ id }) => id),
  );
}

/** The round that this phone last seated comes last, table by table. */
export function inTableOrder(matches: Brief[]): Brief[] {
  const ids = recall<string[]>(KEY) ?? [];
  return [...matches].sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
