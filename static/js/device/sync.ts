// One exchange with the server: send every match that has changed here, then hear the news.
import type { Copy } from "../ledger/copy";
import { compareIds } from "../ledger/order";
import { type Keeper, LATEST } from "./keeper";
import type { Group, StoredMatch, Link } from "./state";

/** The server's own answer. A refusal has a `code`. */
export type Reply<T> = (T & { code?: undefined }) | { code: string; detail: string };
/** Null when the server is out of reach, failing, or a café's login page answers for it. */
export type Request = <T>(path: string, body?: Copy) => Promise<Reply<T> | null>;

interface Copies {
  matches: Copy[];
  gone: string[];
}

interface News extends Partial<Copies> {
  revision?: number;
  full?: boolean;
  group?: Group;
}

const MOST_IDS = 100;

export const inGroup = ({ id, uid }: Group): string => `group=${id}&uid=${uid}`;

export class Sync {
  /** Groups that this phone is locked out of. Being let in again loads a new page. */
  private readonly locked = new Set<string>();
  /** Matches that got no answer go last, so that one which always fails holds up no other. */
  private readonly failures = new Map<string, number>();

  constructor(
    private readonly keeper: Keeper,
    private readonly request: Request,
  ) {}

  /** What is worth sending now. A refused match is tried again when it changes. */
  waiting(): StoredMatch[] {
    const { held, groups } = this.keeper.phone;
    const failed = ({ copy }: StoredMatch): number => this.failures.get(copy.id) ?? 0;
    // Oldest id first: past results of one day keep the order in which they arrive.
    return held
      .filter(
        ({ group, unsent, refusal }) =>
          unsent && !refusal && !this.locked.has(group) && groups.get(group)?.can_write,
      )
      .sort((a, b) => failed(a) - failed(b) || compareIds(a.copy.id, b.copy.id));
  }

  async exchange(): Promise<void> {
    const { phone } = this.keeper;
    let unanswered = "";
    for (const held of this.waiting())
      if (!unanswered && !(await this.send(held))) unanswered = held.copy.id;
    const { group } = phone;
    const heard = !group || this.locked.has(group.uid) || (await this.hear(group.uid));
    if (unanswered && heard)
      this.failures.set(unanswered, (this.failures.get(unanswered) ?? 0) + 1);
    let link: Link = heard && !unanswered ? "up" : "down";
    if (group && this.locked.has(group.uid)) link = "locked";
    if (phone.asked && phone.link === link) return;
    Object.assign(phone, { link, asked: true });
    phone.changed();
  }

  /** False when the server could not be asked. */
  async fetch(group: Group, ids: string[]): Promise<boolean> {
    await this.keeper.checkLater(group.uid, ids);
    return this.compare(group, ids);
  }

  private async compare(group: Group, ids: string[]): Promise<boolean> {
    for (let from = 0; from < ids.length; from += MOST_IDS) {
      const batch = ids.slice(from, from + MOST_IDS);
      const query = batch.map((id) => `&id=${id}`).join("");
      const reply = await this.request<Copies>(`/sync/matches?${inGroup(group)}${query}`);
      if (!reply || reply.code !== undefined) return false;
      await this.take(group, reply);
      const known = [...reply.gone, ...reply.matches.map(({ id }) => id)];
      // The server was restored from a backup that lacks these.
      const lost = group.can_write ? batch.filter((id) => !known.includes(id)) : [];
      await this.keeper.change(group.uid, lost, (held) => held && { ...held, unsent: true });
    }
    return true;
  }

  private async send({ group: uid, copy }: StoredMatch): Promise<boolean> {
    const { phone } = this.keeper;
    const group = phone.groups.get(uid);
    if (!group || this.locked.has(uid)) return true;
    const reply = await this.request<{ match: Copy }>(`/sync/matches?${inGroup(group)}`, copy);
    if (!reply) return false;
    if (reply.code === undefined) {
      await this.keeper.checkLater(uid, [copy.id]);
      await this.keeper.receive(group, [reply.match], copy);
    } else if (["not_found", "watch_only"].includes(reply.code)) this.locked.add(uid);
    else {
      const held = phone.shelf(uid).get(copy.id);
      if (held?.copy === copy) held.refusal = reply.detail;
      phone.changed();
    }
    return true;
  }

  private async hear(uid: string): Promise<boolean> {
    const { groups } = this.keeper.phone;
    const group = groups.get(uid);
    if (!group) return true;
    const news = await this.request<News>(`/sync?${inGroup(group)}&since=${group.since ?? ""}`);
    if (news?.code === "not_found") this.locked.add(uid);
    if (!news || news.code !== undefined || !groups.has(uid)) return false;
    const { revision: since = group.since, matches = [], gone = [] } = news;
    const { unchecked = [] } = group;
    if (since === undefined || !(news.matches ?? unchecked.length)) return true;
    const heard = { ...group, ...news.group, since };
    await this.take(heard, { matches, gone });
    const doubted = news.full ? await this.heldIds(uid) : [...new Set(unchecked)];
    const rest = doubted.filter((id) => !matches.some((copy) => copy.id === id));
    if (!(await this.compare(heard, rest))) return false;
    await this.keeper.change(uid, news.full ? rest.slice(LATEST) : [], unlessUnsent);
    const later = groups.get(uid)?.unchecked?.slice(unchecked.length) ?? [];
    await this.keeper.keepGroup({ ...heard, unchecked: later });
    return true;
  }

  private async take(group: Group, { matches, gone }: Copies): Promise<void> {
    await this.keeper.receive(group, matches);
    await this.keeper.change(group.uid, gone, unlessUnsent);
  }

  /** The newest first. */
  private async heldIds(uid: string): Promise<string[]> {
    await this.keeper.load((storage) => storage.matches(uid));
    return [...this.keeper.phone.shelf(uid).values()]
      .sort((a, b) => Date.parse(b.copy.started) - Date.parse(a.copy.started))
      .map(({ copy }) => copy.id);
  }
}

const unlessUnsent = (held: StoredMatch | undefined): StoredMatch | undefined =>
  held?.unsent ? held : undefined;
