// What the page that loaded the app says about itself.
import type { ServersGroup, ServersMatch } from "./receiving";

export interface Page {
  /** The path under which the app is served, with no slash at its end. */
  root: string;
  version: string;
  /** "plain" is a page that the server draws. "shell" holds no data. */
  kind: "page" | "plain" | "missing" | "shell" | "pocket";
  group?: ServersGroup & { revision: number };
  /** What the form that led here had to say. */
  messages?: string[];
  /** The browser has joined more than one group. */
  several?: boolean;
  /** The server starts no new groups. */
  closed?: boolean;
  match?: ServersMatch;
}

let read: Page | undefined;

export const page = (): Page =>
  (read ??= JSON.parse(document.documentElement.dataset.page ?? "{}") as Page);
