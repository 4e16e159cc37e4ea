// Three phones that run the app's own keeping and sending, against a real server on loopback.
// tests/web/test_three_phones.py drives them, and restores a backup in between.
import { Keeper } from "../../../static/js/device/keeper";
import { type Group, Phone } from "../../../static/js/device/state";
import { type Request, Sync } from "../../../static/js/device/sync";
import { type Change, changesBetween, stillChanged } from "../../../static/js/ledger/changes";
import { type Copy, findHand, newCopy } from "../../../static/js/ledger/copy";
import * as edits from "../../../static/js/ledger/edits";
import * as groups from "../../../static/js/ledger/group";
import { keyOf, overruledBy } from "../../../static/js/ledger/overruling";
import { rematchOf } from "../../../static/js/ledger/rematch";
import { reverseSeating, takeOver } from "../../../static/js/ledger/seating";
import { comingPlace, placeBefore, sheetOf } from "../../../static/js/ledger/sheet";
import { Refused } from "../../../static/js/rules/problems";
import { type Side, teams } from "../../../static/js/rules/records";
import { memoryStorage } from "../device/memory-storage";

const NAMES = ["Ali", "Ayşe", "Can", "Elif", "Işık", "İpek"];
const STARTED = "2026-03-01T20:00:00+03:00";

let seed = 1;
let serial = 0;
let faults = true;
let tables: Table[] = [];
/** Every hand and correction that a phone showed as saved. */
let shown: { match: string; id: string; scores: number[] }[] = [];

function random(): number {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) / 2 ** 24;
}
const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
const chance = (odds: number) => faults && random() < odds;

class Table {
  cut = false;
  keeper!: Keeper;
  sync!: Sync;
  private readonly storage = memoryStorage();
  /** By match and key, the latest change that this phone made and was not told it had lost. */
  readonly own = new Map<string, Map<string, Change>>();
  private readonly posted: [string, object][] = [];
  private headers: Record<string, string> = {};

  constructor(private readonly site: string) {}

  async join(key: string) {
    const cookie = (reply: Response) => ({ Cookie: reply.headers.getSetCookie()[0].split(";")[0] });
    this.headers = cookie(await fetch(`${this.site}/join/${key}`, { redirect: "manual" }));
    const reply = await fetch(`${this.site}/offline/token`, { headers: this.headers });
    const { token } = (await reply.json()) as { token: string };
    this.headers = { ...cookie(reply), "X-CSRFToken": token, Accept: "application/json" };
    const { group } = (await this.call("/offline/group")) as { group: Group };
    const { id, uid, sample, can_write } = group;
    const joined = { ...groups.NEW_GROUP, id, uid, sample, can_write };
    await this.storage.change(uid, [], () => ({ group: joined, put: [], remove: [] }));
    await this.reload();
  }

  /** A new page, which knows only what was stored. */
  async reload() {
    const phone = new Phone();
    this.keeper = new Keeper(phone, this.storage);
    this.sync = new Sync(this.keeper, this.request as Request);
    this.sync.onMerge = (_uid, changed) => {
      for (const [held, merged] of changed) if (held) this.readNotices(held, merged);
    };
    await this.keeper.loadGroups();
    [phone.group] = phone.groups.values();
    await this.keeper.loadAll(this.group.uid);
  }

  get group(): Group {
    return this.keeper.phone.group as Group;
  }

  get copies(): Copy[] {
    return [...this.keeper.phone.matches.values()].map(({ copy }) => copy);
  }

  /** Its notes and figures that are gone, though it was never told. */
  get lostInSilence(): Change[] {
    return this.copies.flatMap((copy) => {
      const made = [...(this.own.get(copy.id)?.values() ?? [])];
      const asMade = made.map((change) => ({ ...change, was: change.now }) as Change);
      return stillChanged(copy, asMade).filter(({ kind }) => ["hand", "note"].includes(kind));
    });
  }

  async edit(id: string, edit: (copy: Copy | undefined) => Copy | undefined) {
    for (const [before, after] of await this.keeper.edit(this.group.uid, [id], edit)) {
      this.own.set(id, this.latest(after));
      for (const change of before ? changesBetween(before, after) : [])
        this.own.get(id)?.set(keyOf(change), change);
    }
  }

  editGroup(edit: (group: Group) => Group) {
    return this.keeper.write(this.group.uid, [], (batch) => {
      batch.group = { ...edit(batch.group), unsent: true };
    });
  }

  /** Under the ids that its hands have in `copy`. */
  private latest(copy: Copy): Map<string, Change> {
    const made = [...(this.own.get(copy.id)?.values() ?? [])].map((change) => ({
      ...change,
      at: (change.kind === "hand" && findHand(copy, change.at)?.id) || change.at,
    }));
    return new Map(made.map((change) => [keyOf(change), change]));
  }

  private readNotices(held: Copy, merged: Copy) {
    const own = this.latest(merged);
    for (const loss of overruledBy(held, merged, [...own.keys()])) own.delete(keyOf(loss));
    this.own.set(held.id, own);
  }

  private async call(path: string, body?: object): Promise<unknown> {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const reply = await fetch(this.site + path, { headers: this.headers, ...post });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return reply.status === 204 ? {} : reply.json();
  }

  private readonly request = async (path: string, body?: object) => {
    if ((faults && this.cut) || chance(0.1)) return null;
    if (this.posted.length && chance(0.15)) await this.call(...pick(this.posted));
    if (body) this.posted.push([path, body]);
    const reply = await this.call(path, body);
    // The thumb does not wait for the reply.
    if (chance(0.15)) await tap(this);
    return chance(0.15) ? null : reply;
  };
}

function entered(copy: Copy, id: string): Side[] {
  const solo = pick([0, 1, 2]);
  const count = copy.players.length;
  const seating = count === 3 ? [[solo], [0, 1, 2].filter((seat) => seat !== solo)] : teams(count);
  // Few values, so that phones often say the same.
  const scores = [pick([10, 10, 90, 140]), pick([20, 20, -10])];
  shown.push({ match: copy.id, id, scores });
  return seating.map((seats, side) => ({ seats, score: scores[side] }));
}

function change(copy: Copy, group: Group): Copy {
  const { hands, clashes, deleted } = sheetOf(copy);
  const [hand, gone, clash] = [pick(hands), pick(deleted), pick(clashes)];
  const id = `h${++serial}`;
  const add = () =>
    edits.saveHand(copy, { id, place: comingPlace(copy), sides: entered(copy, id) });
  const ids = clash?.map((rival) => rival.id);
  const known = group.players.map(({ name }) => name);
  const newcomer = pick([...known, ...NAMES].filter((name) => !copy.players.includes(name)));
  const choices = [
    ...[add, add, add, add],
    () => edits.edited(copy, { next_trump: pick(["3D", "KS"]), note: `(${id})` }),
    () =>
      pick([
        edits.setDeleted(copy, !copy.deleted),
        edits.edited(copy, { abandoned: !copy.abandoned }),
      ]),
    () => takeOver(copy, pick([0, 1]), newcomer, comingPlace(copy)),
    () => reverseSeating(copy),
    hand && (() => edits.correctHand(copy, hand.id, entered(copy, hand.id))),
    hand && (() => edits.deleteHand(copy, hand.id)),
    hand &&
      (() =>
        edits.saveHand(copy, {
          id,
          place: placeBefore(copy, hand.place),
          sides: entered(copy, id),
        })),
    gone && (() => edits.restoreHand(copy, gone.id)),
    gone && (() => edits.saveHand(copy, { ...gone, sides: entered(copy, gone.id) })),
    clash && (() => edits.settleClash(copy, ids, pick([[pick(ids)], [pick(ids)], ids]))),
  ];
  return pick(choices.filter(Boolean))();
}

function changeGroup(group: Group, copies: Copy[]): Group {
  const [one, other] = [0, 1].map(() => pick(group.players)?.name ?? "");
  const rename = (typed: object) => groups.withNames(group, new Map([[one, typed]]), copies);
  return pick([
    () => groups.withName(group, `Group ${++serial}`),
    () => groups.withRules(group, { ...group.rules, target: pick([150, 260, 500]) }),
    () => rename({ name: pick([`Player ${++serial}`, "Amca", ...NAMES]) }),
    () => rename({ name: `Player ${++serial}` }),
    () => rename({ short: `S${++serial}` }),
    () => groups.withMerged(group, one, other, copies),
  ])();
}

async function act(table: Table) {
  const { rules } = table.group;
  const copy = pick(table.copies);
  if (!copy || random() < 0.05) {
    const players = NAMES.slice(pick([0, 2])).slice(0, pick([2, 3, 4]));
    const begun = newCopy({ id: `m${++serial}`, players, rules, started: STARTED });
    await table.edit(begun.id, () => begun);
  } else if (random() < 0.03) {
    const find = (id: string) => table.copies.find((other) => other.id === id);
    const { next } = rematchOf(copy, { players: copy.players, rules, started: STARTED }, find);
    await table.edit(next.id, (known) => known ?? next);
  } else if (random() < 0.2) {
    await table.editGroup((group) => changeGroup(group, table.copies));
  } else {
    await table.edit(copy.id, (known) => known && change(known, table.group));
  }
}

/** What the app refuses, such as a name that is taken, is simply not done. */
const tap = (table: Table) =>
  act(table).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
  });

export async function begin(site: string, key: string, newSeed: number) {
  [seed, serial, faults, shown] = [newSeed, 0, true, []];
  tables = [0, 1, 2].map(() => new Table(site));
  for (const table of tables) await table.join(key);
}

export async function play(steps: number) {
  for (let step = 0; step < steps; step++) {
    const table = pick(tables);
    if (chance(0.12)) table.cut = !table.cut;
    if (chance(0.06)) await table.reload();
    if (chance(0.65)) await tap(table);
    if (chance(0.6)) await table.sync.exchange();
  }
}

/** The signal comes back for everybody. */
export async function settle() {
  faults = false;
  for (let round = 0; round < 5; round++) for (const { sync } of tables) await sync.exchange();
  const phones = tables.map(({ keeper, group, lostInSilence }) => ({
    group,
    matches: [...keeper.phone.matches.values()],
    lostInSilence,
  }));
  return { shown, phones };
}
