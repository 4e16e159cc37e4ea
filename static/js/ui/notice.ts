// What the sheet says about the change that this phone has just made.
import { phone } from "../device/phone";
import type { Copy } from "../ledger/copy";
import { language } from "./words";

export interface Notice {
  match: string;
  text: string;
  undo?: (() => unknown) | undefined;
}

/** `before` and `after` are the match on either side of the change. */
let latest: (Notice & { before: Copy | null; after: Copy | undefined }) | undefined;

let spoken = language();

// What was said in one language cannot be said again in the other, so it goes.
phone.watch(() => {
  if (spoken !== language()) [latest, flashes] = [undefined, []];
  spoken = language();
});

export function announce(notice?: Notice): void {
  const after = notice && phone.matches.get(notice.match)?.copy;
  const before = phone.beforeChange?.id === notice?.match ? phone.beforeChange : null;
  latest = notice && { ...notice, before, after };
  phone.beforeChange = null;
  phone.changed();
}

export const announced = (match: string): typeof latest =>
  latest?.match === match ? latest : undefined;

/** What the server's page had to say. It stays until the next screen. */
export let flashes: string[] = [];

export function setFlashes(messages: string[]): void {
  [flashes, spoken] = [messages, language()];
}
