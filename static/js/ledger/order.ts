// The orders that break ties. Python must agree with them to the letter.
import type { Side } from "../rules/records";
import type { CopyHand, Stint } from "./copy";
import { memoize } from "./memoize";
import { comparePlaces } from "./places";

/** JSON with sorted keys, no spaces and only ASCII, as `json.dumps(sort_keys=True)` escapes it. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => compareTexts(a, b)))
      : inner,
  ).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

type Nested = Record<string, unknown> | null | undefined;

export function same(a: unknown, b: unknown): boolean {
  if (a === b || !a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) =>
    same((a as Nested)?.[key], (b as Nested)?.[key]),
  );
}

export const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Null is the lowest, so that a trump noted on one phone outlasts its clearing on another. */
export const higher = <T>(a: T, b: T): T =>
  a === null || (b !== null && a !== b && canonical(b) > canonical(a)) ? b : a;

export const compareIds = (a: string, b: string): number =>
  a.length - b.length || compareTexts(a, b);

export const compareHands = (a: CopyHand, b: CopyHand): number =>
  comparePlaces(a.place, b.place) || compareIds(a.id, b.id);

export const compareStints = (a: Stint, b: Stint): number =>
  a.seat - b.seat || comparePlaces(a.until, b.until);

/** Equal for two hands exactly when they record the same play. */
export const playOf = memoize((sides: Side[]): string =>
  sides
    .map((side) =>
      Object.entries(side).filter(
        ([name, figure]) =>
          name === "score" || (Boolean(figure) && !(name === "hand" && side.never_opened)),
      ),
    )
    .map((figures) => canonical(Object.fromEntries(figures)))
    .sort()
    .join(),
);
