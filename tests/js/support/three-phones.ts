// Three phones that run the app's own keeping and sending, against a real server on loopback.
// tests/web/test_three_phones.py drives them, and restores a backup in between.
import type { Storage } from "../../../static/js/device/database";
import { Keeper } from "../../../static/js/device/keeper";
import { type Group, type StoredMatch, Phone } from "../../../static/js/device/state";
import { type Request, Sync } from "../../../static/js/device/sync";
import { type Copy, newCopy } from "../../../static/js/ledger/copy";
import * as edits from "../../../static/js/ledger/edits";
import { rematchOf } from "../../../static/js/ledger/rematch";
import { reverseSeating, takeOver } from "../../../static/js/ledger/seating";
import { comingPlace, placeBefore, sheetOf } from "../../../static/js/ledger/sheet";
import { type Side, teams } from "../../../static/js/rules/records";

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

function memoryStorage(): Storage {
  const groups = new Map<string, Group>();
  const matches = new Map<string, StoredMatch>();
  const all = () => Promise.resolve(structuredClone([...matches.values()]));
  return {
    groups: () => Promise.resolve(structuredClone([...groups.values()])),
    putGroup: (group) => Promise.resolve(void groups.set(group.uid, structuredClone(group))),
    removeGroup: (uid) => Promise.resolve(void groups.delete(uid)),
    matches: all,
    match: (_group, id) => Promise.resolve(structuredClone(matches.get(id))),
    unsent: async () => (await all()).filter(({ unsent }) => unsent),
    change(_group, ids, change) {
      for (const id of ids) {
        const after = change(structuredClone(matches.get(id)), id);
        if (after) matches.set(id, structuredClone(after));
        else matches.delete(id);
      }
      return Promise.resolve();
    },
  };
}

class Table {
  cut = false;
  keeper!: Keeper;
  sync!: Sync;
  private readonly storage = memoryStorage();
  private readonly posted: [string, Copy][] = [];
  private headers: Record<string, string> = {};

  constructor(private readonly site: string) {}

  async join(key: string) {
    const cookie = (reply: Response) => ({ Cookie: reply.headers.getSetCookie()[0].split(";")[0] });
    this.headers = cookie(await fetch(`${this.site}/join/${key}`, { redirect: "manual" }));
    const reply = await fetch(`${this.site}/offline/token`, { headers: this.headers });
    const { token } = (await reply.json()) as { token: string };
    this.headers = { ...cookie(reply), "X-CSRFToken": token, Accept: "application/json" };
    await this.storage.putGroup(((await this.call("/offline/group")) as { group: Group }).group);
    await this.reload();
  }

  /** A new page, which knows only what was stored. */
  async reload() {
    const phone = new Phone();
    [phone.group] = await this.storage.groups();
    phone.groups.set(phone.group.uid, phone.group);
    this.keeper = new Keeper(phone, this.storage);
    this.sync = new Sync(this.keeper, this.request as Request);
    await this.keeper.load((storage) => storage.matches(""));
  }

  get copies(): Copy[] {
    return [...this.keeper.phone.matches.values()].map(({ copy }) => copy);
  }

  edit(id: string, edit: (copy: Copy | undefined) => Copy | undefined) {
    return this.keeper.edit(this.keeper.phone.group?.uid ?? "", [id], edit);
  }

  private async call(path: string, body?: Copy): Promise<unknown> {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const reply = await fetch(this.site + path, { headers: this.headers, ...post });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return reply.status === 204 ? {} : reply.json();
  }

  private readonly request = async (path: string, body?: Copy) => {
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

function change(copy: Copy): Copy {
  const { hands, clashes, deleted } = sheetOf(copy);
  const [hand, gone, clash] = [pick(hands), pick(deleted), pick(clashes)];
  const id = `h${++serial}`;
  const add = () =>
    edits.saveHand(copy, { id, place: comingPlace(copy), sides: entered(copy, id) });
  const ids = clash?.map((rival) => rival.id);
  const newcomer = pick(NAMES.filter((name) => !copy.players.includes(name)));
  const choices = [
    ...[add, add, add, add],
    () => edits.edited(copy, { next_trump: pick(["3D", "KS"]), note: id }),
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

async function tap(table: Table) {
  const rules = table.keeper.phone.group?.rules;
  const copy = pick(table.copies);
  if (!rules) return;
  if (!copy || random() < 0.02) {
    const players = NAMES.slice(0, pick([2, 3, 4]));
    const begun = newCopy({ id: `m${players.length}`, players, rules, started: STARTED });
    await table.edit(begun.id, (known) => known ?? begun);
  } else if (random() < 0.03) {
    const find = (id: string) => table.copies.find((other) => other.id === id);
    const { next } = rematchOf(copy, { players: copy.players, rules, started: STARTED }, find);
    await table.edit(next.id, (known) => known ?? next);
  } else {
    await table.edit(copy.id, (known) => known && change(known));
  }
}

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
  for (let round = 0; round < 3; round++) for (const { sync } of tables) await sync.exchange();
  const held = tables.map(({ keeper }) => [...keeper.phone.matches.values()]);
  return { shown, held };
}
