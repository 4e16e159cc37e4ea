// What the page that loaded the app says about itself.
import type { Copy } from "../ledger/copy";
import type { Group } from "./state";

export interface Page {
  /** The path under which the app is served, with no slash at its end. */
  root: string;
  version: string;
  /** The address of the style sheet that is not needed at once. */
  sheets?: string;
  /** "plain" is the answer to a form, which the app leaves on screen. "shell" holds no data. */
  kind: "page" | "plain" | "missing" | "shell" | "pocket";
  group?: Omit<Group, "players"> & { revision: number };
  /** The app has a screen for this address. */
  drawn?: boolean;
  /** The browser has joined more than one group. */
  several?: boolean;
  match?: Copy;
}

let read: Page | undefined;

export const page = (): Page =>
  (read ??= JSON.parse(document.documentElement.dataset.page ?? "{}") as Page);
