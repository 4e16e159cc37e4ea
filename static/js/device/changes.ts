// Which matches have changed on this phone since it last sent a link, and since it last saved a copy.
import { ofGroup, readLocal, writeLocal } from "./memory";
import { phone } from "./phone";

const unsharedKey = (): string => ofGroup("unshared");
// The pocket edition's has been under this key since it was released.
const uncopiedKey = (): string => (phone.pocket ? "uncopied" : ofGroup("uncopied"));

const read = (key: string): string[] => readLocal<string[]>(key) ?? [];

function strike(key: string, ids: string[]): void {
  const struck = new Set(ids);
  writeLocal(
    key,
    read(key).filter((id) => !struck.has(id)),
  );
  phone.changed();
}

export const changedHere = (): string[] => read(unsharedKey());

export const uncopied = (): string[] => read(uncopiedKey());

export function noteChanged(ids: string[]): void {
  for (const key of [unsharedKey(), uncopiedKey()]) {
    const known = new Set(read(key));
    if (!ids.every((id) => known.has(id))) writeLocal(key, [...new Set([...known, ...ids])]);
  }
}

export const markCopied = (ids: string[]): void => strike(uncopiedKey(), ids);

/** A match that was sent counts as copied. */
export function markSent(ids: string[]): void {
  strike(unsharedKey(), ids);
  markCopied(ids);
}
