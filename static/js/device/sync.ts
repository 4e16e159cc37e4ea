// One exchange with the server: send what has changed here, hear the news, and fetch what is missing.
import { valueOf } from "../ledger/group";
import { compareIds } from "../ledger/order";
import { giveWay } from "./idle";
import type { StoredMatch } from "./match-cache";
import type { Group, Link, Phone, ShutOut } from "./phone";
import { type News, receive, type Sent } from "./receiving";
import type { MatchUpdate, Repository } from "./repository";

/** The server's own answer. A refusal has a `code`. */
export type Reply<T> = (T & { code?: undefined }) | { code: string; detail: string; why?: ShutOut };
/** Null when the server is out of reach, failing, or a café's login page answers for it. */
export type Request = <T>(path: string, body?: object) => Promise<Reply<T> | null>;

/** The buckets whose sums differ from ours, and the id and mark of each of the server's in them. */
interface Survey {
  buckets: number[];
  marks: [string, number][];
}

/** What this page knows of how a group stands with the server. */
interface Progress {
  /** The server has answered for this group at least once. */
  answered?: boolean;
  /** The matches to fetch, the most wanted first. Undefined until the marks have been compared. */
  wanted?: string[];
  /** Revisions met since the last poll. A restored backup could lack them unnoticed. */
  seen: Set<number>;
}

/** The server refuses a page that speaks another version, which then keeps its hands. */
export const PROTOCOL = 3;
const SENT_AT_ONCE = 20;
const PAGE = 50;
// A send fails once or twice as the signal comes back, which must not change the order.
const TRIES = 3;
// A group that is not open is asked for news once in so many exchanges.
const OTHERS_EVERY = 5;
// The server's survey has the same.
const BUCKETS = 64;
const MODULUS = 1_000_003;

export class Sync {
  private readonly progress = new Map<string, Progress>();
  /** Matches that keep getting no answer go last, so that one which always fails holds up no other. */
  private readonly failures = new Map<string, number>();
  private rounds = 0;

  constructor(
    private readonly repository: Repository,
    private readonly request: Request,
    /** Told of the matches that the server's copies have changed. */
    private readonly onMerge: (uid: string, updates: MatchUpdate[]) => void = () => {},
  ) {}

  private get phone(): Phone {
    return this.repository.phone;
  }

  /** There is something to send. A refused match is tried again when it changes. */
  get hasNews(): boolean {
    return this.waitingMatches().length + this.waitingGroups().length > 0;
  }

  /** The open group has matches to compare or fetch. */
  get isBehind(): boolean {
    return Boolean(this.phone.group && this.mayFetch(this.phone.group.uid));
  }

  /** With `fetching`, it takes one step towards holding the whole of every group. */
  async exchange(fetching = true): Promise<void> {
    const unanswered = await this.sendWaiting();
    const uid = this.phone.group?.uid;
    const heard = !uid || (await this.hear(uid));
    if (unanswered && heard)
      this.failures.set(unanswered, (this.failures.get(unanswered) ?? 0) + 1);
    this.report(heard && !unanswered);
    if (!fetching || !(heard || this.phone.group?.shutOut)) return;
    if (uid && this.mayFetch(uid) && !(await this.fetchMissing(uid))) return this.report(false);
    await this.keepOthersInStep();
  }

  /** So that they too give a restored server its matches back, and learn of being let in or out. */
  private async keepOthersInStep(): Promise<void> {
    const isDue = ++this.rounds % OTHERS_EVERY === 0;
    for (const uid of [...this.phone.groups.keys()]) {
      if (uid === this.phone.group?.uid) continue;
      const asks = isDue || !this.progressOf(uid).answered;
      if (asks && !(await this.hear(uid))) continue;
      if (this.mayFetch(uid)) await this.fetchMissing(uid);
      else if (asks && !this.phone.cache(uid).loaded) void this.repository.loadAll(uid, giveWay);
    }
  }

  private mayFetch(uid: string): boolean {
    const group = this.phone.groups.get(uid);
    if (!group || group.shutOut) return false;
    return this.phone.cache(uid).loaded && this.progressOf(uid).wanted?.length !== 0;
  }

  /** Stops at the first match or group that gets no answer, and gives its id. */
  private async sendWaiting(): Promise<string | undefined> {
    const setbacks = ({ copy }: StoredMatch): number =>
      Math.floor((this.failures.get(copy.id) ?? 0) / TRIES);
    // Oldest id first: past results of one day keep the order in which they arrive.
    const matches = this.waitingMatches()
      .sort((a, b) => setbacks(a) - setbacks(b) || compareIds(a.copy.id, b.copy.id))
      .slice(0, SENT_AT_ONCE);
    for (const { group, copy } of matches) if (!(await this.send(group, copy.id))) return copy.id;
    for (const { uid } of this.waitingGroups()) if (!(await this.send(uid))) return uid;
    return undefined;
  }

  /** False when the server could not be asked. */
  async fetch(uid: string, ids: string[]): Promise<boolean> {
    const reply = await this.call<News>(uid, "/matches", ids.map((id) => `&id=${id}`).join(""));
    if (!reply || reply.code !== undefined) return false;
    await this.take(uid, reply);
    const known = [...(reply.gone ?? []), ...(reply.matches ?? []).map(({ copy }) => copy.id)];
    // The server was restored from a backup that lacks these.
    const lost = ids.filter((id) => !known.includes(id));
    if (lost.length)
      await this.repository.write(uid, lost, ({ group, matches }) => {
        for (const [id, held] of matches)
          if (lost.includes(id))
            matches.set(id, { ...held, mark: undefined, unsent: held.unsent || group.can_write });
      });
    return true;
  }

  /** For what the server says outside a poll. */
  async take(uid: string, news: News, sent?: Sent): Promise<void> {
    this.progressOf(uid).seen.add(news.revision);
    this.onMerge(uid, await receive(this.repository, uid, news, { sent }));
  }

  private progressOf(uid: string): Progress {
    const progress = this.progress.get(uid) ?? { seen: new Set() };
    this.progress.set(uid, progress);
    return progress;
  }

  private waitingMatches(): StoredMatch[] {
    const { unsent, groups } = this.phone;
    return unsent.filter(({ group, refusal }) => !refusal && maySend(groups.get(group)));
  }

  private waitingGroups(): Group[] {
    return [...this.phone.groups.values()].filter((group) => group.unsent && maySend(group));
  }

  private report(reached: boolean): void {
    const { phone } = this;
    let link: Link = reached ? "up" : "down";
    if (phone.group?.shutOut) link = "locked";
    if (phone.asked && phone.link === link) return;
    phone.link = link;
    phone.asked = true;
    phone.changed();
  }

  private async call<T>(
    uid: string,
    path: string,
    query = "",
    body?: object,
  ): Promise<Reply<T> | null> {
    const group = this.phone.groups.get(uid);
    if (!group) return null;
    const reply = await this.request<T>(
      `/sync${path}?v=${PROTOCOL}&group=${group.id}&uid=${uid}${query}`,
      body,
    );
    if (!reply) return null;
    this.progressOf(uid).answered = true;
    if (reply.code === undefined) return reply;
    const { code, why } = reply;
    if (code === "watch_only") await this.note(uid, { can_write: false });
    else if (why && why !== group.shutOut)
      await this.note(uid, { shutOut: why, can_write: group.can_write && why !== "deleted" });
    return reply;
  }

  private async note(uid: string, notes: Partial<Group>): Promise<void> {
    await this.repository.write(uid, [], (batch) => (batch.group = { ...batch.group, ...notes }));
  }

  /** The group goes with every match, since it says who the players are. */
  private async send(uid: string, id = ""): Promise<boolean> {
    const { phone } = this;
    const group = phone.groups.get(uid);
    const held = phone.cache(uid).get(id);
    if (!group || !maySend(group)) return true;
    const body = { group: valueOf(group), match: held?.copy };
    const reply = await this.call<News>(uid, "/matches", "", body);
    // The next try will do, from this page or from the next release's.
    if (!reply || reply.code === "stale" || reply.code === "outdated") return false;
    if (reply.code === undefined) await this.take(uid, reply, { group, copy: held?.copy });
    else if (maySend(phone.groups.get(uid))) {
      const now = phone.cache(uid).get(id);
      if (now && now.copy === held?.copy) now.refusal = reply.detail;
      if (!held) await this.note(uid, { unsent: false });
      phone.changed();
    }
    return true;
  }

  private async hear(uid: string): Promise<boolean> {
    const group = this.phone.groups.get(uid);
    const progress = this.progressOf(uid);
    if (!group) return true;
    const seen = [...progress.seen];
    const since = group.shutOut || seen.length > PAGE ? undefined : group.since;
    const checks = since === undefined ? "" : seen.map((revision) => `&seen=${revision}`).join("");
    const query = `&since=${since ?? ""}&writes=${Number(group.can_write)}${checks}`;
    const news = await this.call<Partial<News>>(uid, "", query);
    if (!news || news.code !== undefined) return false;
    for (const revision of seen) progress.seen.delete(revision);
    if (news.revision === undefined) return true;
    if (news.full) progress.wanted = undefined;
    const notes = { since: news.revision, ...(news.full && { whole: false }) };
    this.onMerge(uid, await receive(this.repository, uid, news as News, { notes }));
    return true;
  }

  /** Nothing of this is stored: after an interruption, comparing the marks again finds the rest. */
  private async fetchMissing(uid: string): Promise<boolean> {
    const progress = this.progressOf(uid);
    const cache = this.phone.cache(uid);
    const wanted = (progress.wanted ??= await this.survey(uid));
    if (!wanted) return false;
    if (wanted.length && !(await this.fetch(uid, wanted.slice(0, PAGE)))) return false;
    wanted.splice(0, PAGE);
    const whole = wanted.every((id) => cache.has(id));
    if (whole !== this.phone.groups.get(uid)?.whole) await this.note(uid, { whole });
    return true;
  }

  /** The matches that either side lacks or has otherwise, at the cost of a short request if none. */
  private async survey(uid: string): Promise<string[] | undefined> {
    const cache = this.phone.cache(uid);
    const sums = Array<number>(BUCKETS).fill(0);
    for (const { mark } of cache.values())
      if (mark !== undefined) sums[mark % BUCKETS] += (mark % MODULUS) + 1;
    const reply = await this.call<Survey & News>(uid, "/marks", `&sums=${sums.join()}`);
    if (!reply || reply.code !== undefined) return undefined;
    this.progressOf(uid).seen.add(reply.revision);
    const listed = new Map(reply.marks);
    const unlisted = [...cache].filter(
      ([id, { mark, unsent }]) =>
        !unsent &&
        !listed.has(id) &&
        (mark === undefined || reply.buckets.includes(mark % BUCKETS)),
    );
    const differing = reply.marks.filter(([id, mark]) => cache.get(id)?.mark !== mark);
    return [...unlisted, ...differing].map(([id]) => id);
  }
}

const maySend = (group: Group | undefined): boolean => Boolean(group?.can_write && !group.shutOut);
