// The match that was on screen when the page was put away. It is in localStorage, which answers at
// once, so reopening draws it without waiting for IndexedDB. It is only ever drawn, never stored.
import type { Records } from "./database";
import { readLocal, writeLocal } from "./memory";
import { page } from "./page";
import { phone } from "./phone";

const KEY = "bookmark";

interface Bookmark extends Records {
  /** Another release may give the records another shape. */
  version: string;
}

export function keepBookmark(id: string): void {
  const match = phone.matches.get(id);
  if (!match || match.unstored || phone.trouble) return;
  const groups = [...phone.groups.values()];
  writeLocal(KEY, { version: page().version, groups, matches: [match] } satisfies Bookmark);
}

/** Whenever storage changes, in whichever tab. */
export const dropBookmark = (): void => writeLocal(KEY, undefined);

/** Nothing if it is another match's, or if the server's page has news of it. */
export function bookmarkOf(id: string | undefined): Records | undefined {
  const bookmark = readLocal<Bookmark>(KEY);
  if (bookmark?.version !== page().version || bookmark.matches[0].copy.id !== id) return undefined;
  return page().group && !agreesWithPage(bookmark) ? undefined : bookmark;
}

function agreesWithPage({ groups, matches: [match] }: Records): boolean {
  const { group: servers, match: serversMatch } = page();
  if (servers?.uid !== match.group || !serversMatch || serversMatch.mark !== match.mark)
    return false;
  const group = groups.find(({ uid }) => uid === match.group);
  return group?.can_write === servers.can_write && !group.shutOut;
}
