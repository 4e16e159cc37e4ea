import { type Edits, editsOf } from "./copy";
import { same } from "./order";

/** Sets details of a match or a hand, and counts an edit of each that changes. */
export function edited<T extends { edits: Edits }>(before: T, changes: Partial<T>): T {
  const edits = { ...before.edits };
  for (const [detail, value] of Object.entries(changes))
    if (!same(value, before[detail as keyof T])) edits[detail] = editsOf(before, detail) + 1;
  return { ...before, ...changes, edits };
}
