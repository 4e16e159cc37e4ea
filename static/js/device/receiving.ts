// Taking in what the server says, be it in a page, a poll or the answer to a sent match.
import type { Copy } from "../ledger/copy";
import { type GroupValue, sameGroup, type Seated, underCurrentNames } from "../ledger/group";
import { heardGroup } from "../ledger/meeting";
import { reconcile } from "../ledger/merge";
import { same } from "../ledger/order";
import type { Changed } from "./batch";
import type { Keeper } from "./keeper";
import type { Group, GroupHead, StoredMatch } from "./state";

export type ServersGroup = GroupHead & Omit<GroupValue, "players">;
export type ServersMatch = Seated & { mark: number };

export interface News {
  revision: number;
  /** The server cannot tell all that has changed, and gives only the first matches. */
  full?: boolean;
  group?: ServersGroup;
  matches?: ServersMatch[];
  gone?: string[];
}

/** What the server was sent, and has merged into its answer. */
interface Sent {
  group: Group;
  copy?: Copy;
}

/** Whatever this phone has beyond the server's is marked to go back. `notes` are the phone's own. */
export function receive(
  keeper: Keeper,
  uid: string,
  { group: told, matches = [], gone = [] }: News,
  notes: Partial<Group> = {},
  sent?: Sent,
): Promise<Changed[]> {
  const ids = [...matches.map(({ copy }) => copy.id), ...gone];
  return keeper.write(uid, ids, (batch) => {
    let group = { ...batch.group, ...notes };
    if (told) {
      const theirs = { ...told, players: [] };
      const { id, sample, can_write } = told;
      const heard = sameGroup(theirs, group)
        ? { group, unsent: false }
        : heardGroup(
            { group: theirs, matches },
            { group, matches: [...keeper.phone.shelf(uid).values()] },
          );
      // What the server has just declined is not worth sending again.
      const unsent = heard.unsent && !(sent && sameGroup(sent.group, heard.group));
      group = { ...group, ...heard.group, id, sample, can_write, unsent, shutOut: null };
    }
    batch.group = group;
    for (const match of matches) {
      const held = batch.matches.get(match.copy.id);
      const theirs = underCurrentNames(group, { ...match, group: uid, unsent: false });
      // The server has merged what was sent, and a watcher has nothing to give back.
      const settled = !held || same(held.copy, sent?.copy) || !(held.unsent || group.can_write);
      batch.matches.set(
        match.copy.id,
        settled ? theirs : merged(theirs, underCurrentNames(group, held)),
      );
    }
    for (const id of gone) if (!batch.matches.get(id)?.unsent) batch.matches.delete(id);
  });
}

function merged(theirs: StoredMatch, held: StoredMatch): StoredMatch {
  if (same(held.copy, theirs.copy)) return theirs;
  // Another match under the same id: the server will say so, and this one stays readable.
  if (theirs.copy.players.length !== held.copy.players.length)
    return { ...held, mark: theirs.mark, unsent: true };
  const copy = reconcile(theirs.copy, held.copy);
  return { ...theirs, copy, ids: { ...held.ids, ...theirs.ids }, unsent: !same(copy, theirs.copy) };
}
