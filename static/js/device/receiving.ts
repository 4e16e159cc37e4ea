// Taking in what the server says, be it in a page, a poll or the answer to a sent match.
import { type Copy, peopleIn } from "../ledger/copy";
import { type GroupValue, sameGroup, withPeople } from "../ledger/group";
import { heardGroup } from "../ledger/meeting";
import { merge } from "../ledger/merge";
import { same } from "../ledger/order";
import type { StoredMatch } from "./match-cache";
import type { Group, GroupHead } from "./phone";
import type { MatchUpdate, Repository } from "./repository";

export type ServersGroup = GroupHead & Omit<GroupValue, "players">;

export interface ServersMatch {
  copy: Copy;
  mark: number;
}

export interface News {
  revision: number;
  /** The server cannot tell all that has changed, and gives only the first matches. */
  full?: boolean;
  group?: ServersGroup;
  matches?: ServersMatch[];
  gone?: string[];
}

/** What the server was sent, and has merged into its answer. */
export interface Sent {
  group: Group;
  copy?: Copy;
}

/** Whatever this phone has beyond the server's is marked to go back. `notes` are the phone's own. */
export function receive(
  repository: Repository,
  uid: string,
  news: News,
  { notes, sent }: { notes?: Partial<Group>; sent?: Sent },
): Promise<MatchUpdate[]> {
  const { matches = [], gone = [] } = news;
  const ids = [...matches.map(({ copy }) => copy.id), ...gone];
  return repository.write(uid, ids, (batch) => {
    const copies = (): Copy[] => repository.phone.cache(uid).lists.all;
    batch.group = receivedGroup({ ...batch.group, ...notes }, copies, news, sent);
    for (const { copy, mark } of matches) {
      const theirs = { group: uid, copy, mark, unsent: false };
      batch.matches.set(
        copy.id,
        receivedMatch(batch.group, batch.matches.get(copy.id), theirs, sent),
      );
    }
    const removed = gone.flatMap((id) => batch.matches.get(id) ?? []).filter((it) => !it.unsent);
    for (const { copy } of removed) batch.matches.delete(copy.id);
    const cache = repository.phone.cache(uid);
    if (removed.length && news.group && cache.loaded)
      batch.group = withoutWithdrawn(batch.group, news.group, removed, [...cache.values()]);
  });
}

/** The players of an undone import go with its matches, unless the server or a match has them. */
function withoutWithdrawn(
  group: Group,
  servers: ServersGroup,
  removed: StoredMatch[],
  held: StoredMatch[],
): Group {
  const removedIds = new Set(removed.map(({ copy }) => copy.id));
  const leaving = new Set(removed.flatMap(({ copy }) => peopleIn(copy)));
  for (const { id } of servers.people) leaving.delete(id);
  for (const { copy } of held)
    if (!removedIds.has(copy.id)) for (const id of peopleIn(copy)) leaving.delete(id);
  return withPeople(
    group,
    group.people.filter(({ id }) => !leaving.has(id)),
    group.aliases.filter(({ ids }) => !ids.some((id) => leaving.has(id))),
  );
}

function receivedGroup(held: Group, heldCopies: () => Copy[], news: News, sent?: Sent): Group {
  if (!news.group) return held;
  const { id, sample, can_write } = news.group;
  const group = { ...held, id, sample, can_write, shutOut: null };
  const theirs = { ...news.group, players: [] };
  if (sameGroup(theirs, held)) return { ...group, unsent: false };
  const heard = heardGroup(
    { group: theirs, matches: (news.matches ?? []).map(({ copy }) => copy) },
    { group: held, matches: heldCopies() },
  );
  // What the server has just declined is not worth sending again.
  const declined = sent && sameGroup(sent.group, heard.group);
  return { ...group, ...heard.group, unsent: heard.unsent && !declined };
}

function receivedMatch(
  group: Group,
  held: StoredMatch | undefined,
  theirs: StoredMatch,
  sent?: Sent,
): StoredMatch {
  if (!held || same(held.copy, theirs.copy)) return theirs;
  // The server has merged all that is held.
  if (same(held.copy, sent?.copy)) return theirs;
  // A watcher has nothing to give back.
  if (!group.can_write && !held.unsent) return theirs;
  // Another match under the same id: the server will say so, and this one stays readable.
  if (theirs.copy.seated.length !== held.copy.seated.length)
    return { ...held, mark: theirs.mark, unsent: true };
  const copy = merge(theirs.copy, held.copy);
  return { ...theirs, copy, unsent: !same(copy, theirs.copy) };
}
