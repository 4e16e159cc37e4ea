// Answers about matches that ended alike.
import { setDeleted } from "../ledger/edits";
import { recall, remember } from "./memory";
import { changeMatch } from "./store";
import { phone } from "./phone";

const SEPARATE = "separate";

/** The ids of the matches that this phone was told are no doubles. */
export const separateMatches = (): string[] => recall<string[]>(SEPARATE) ?? [];

export function noteSeparate(id: string): void {
  remember(SEPARATE, [...separateMatches(), id]);
  phone.changed();
}

/** `spare` is the id of the one that stops counting if the two are the same match. */
export async function settleDouble(spare: string, isSame: boolean): Promise<void> {
  if (isSame) await changeMatch(spare, (copy) => setDeleted(copy, true));
  else noteSeparate(spare);
}
