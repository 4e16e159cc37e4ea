// The matches that were last changed on this phone, and those that are not known to be anywhere else.
import { ofGroup, readLocal, writeLocal } from "./memory";
import { phone } from "./phone";

// About four evenings' play, so a change rides in that many messages.
const RECENT_MATCHES = 16;

// Both have been under these keys since they were released.
const recentKey = (): string => ofGroup("unshared");
const UNCOPIED = "uncopied";

const read = (key: string): string[] => readLocal<string[]>(key) ?? [];

/** The latest first. */
export const changedHere = (): string[] => read(recentKey()).reverse();

/** Only the pocket edition counts them, having no server. */
export const uncopied = (): string[] => (phone.pocket ? read(UNCOPIED) : []);

export function noteChanged(ids: string[]): void {
  const earlier = read(recentKey()).filter((id) => !ids.includes(id));
  writeLocal(recentKey(), [...earlier, ...ids].slice(-RECENT_MATCHES));
  if (phone.pocket) writeLocal(UNCOPIED, [...new Set([...uncopied(), ...ids])]);
}

/** Only on proof: a download, the player's word, or the matches coming back in a link or a file. */
export function markCopied(copies: { id: string }[]): void {
  if (!phone.pocket) return;
  const copied = new Set(copies.map(({ id }) => id));
  writeLocal(
    UNCOPIED,
    uncopied().filter((id) => !copied.has(id)),
  );
  phone.changed();
}
