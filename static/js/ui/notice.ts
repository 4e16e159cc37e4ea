// What is said about the change that this phone has just made.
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
  if (spoken !== language()) [latest, toasts] = [undefined, []];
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

const READING_TIME = 6000;

/** They stay no longer than their screen. */
export let toasts: string[] = [];

/** What the server's page had to say. */
export function setFlashes(messages: string[]): void {
  [toasts, spoken] = [messages, language()];
}

/** It takes the place of any other, and goes by itself. */
export function toast(text: string): void {
  toasts = [text];
  phone.changed();
  setTimeout(() => dismiss(text), READING_TIME);
}

export function dismiss(text: string): void {
  toasts = toasts.filter((other) => other !== text);
  phone.changed();
}
