// Three phones that run the app's own keeping and sending, against a real server on loopback.
// tests/web/test_three_phones.py drives them, and restores a backup in between.
import { type Group, Phone } from "../../../static/js/device/phone";
import { Repository } from "../../../static/js/device/repository";
import { type Request, Sync } from "../../../static/js/device/sync";
import { agree, changesBetween, factsIn } from "../../../static/js/ledger/changes";
import { type Copy, edited, newCopy } from "../../../static/js/ledger/copy";
import * as edits from "../../../static/js/ledger/edits";
import { enrol } from "../../../static/js/ledger/enrolling";
import * as groups from "../../../static/js/ledger/group";
import { afterOwnEdit, lossesAmong, type OwnFact } from "../../../static/js/ledger/losses";
import { rematchOf } from "../../../static/js/ledger/rematch";
import { reverseSeating, takeOver } from "../../../static/js/ledger/seating";
import { comingPlace, findHand, placeBefore, sheetOf } from "../../../static/js/ledger/sheet";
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

interface Edited {
  group: Group;
  copy: Copy;
}

class Table {
  cut = false;
  repository!: Repository;
  sync!: Sync;
  private readonly storage = memoryStorage();
  /** By match, what the app remembers, and the notes and corrections that were really made. */
  private readonly own = new Map<string, OwnFact[]>();
  private readonly made = new Map<string, OwnFact[]>();
  private readonly posted: [string, object][] = [];
  private headers: Record<string, string> = {};

  constructor(private readonly site: string) {}

  async join(key: string) {
    const cookie = (reply: Response) => ({ Cookie: reply.headers.getSetCookie()[0].split(";")[0] });
    this.headers = cookie(await fetch(`${this.site}/join/${key}`, { redirect: "manual" }));
    const reply = await fetch(`${this.site}/offline/token`, { headers: this.headers });
    const { token } = (await reply.json()) as { token: string };
    this.headers = { ...cookie(reply), "X-CSRFToken": token, Accept: "application/json" };
    const { group } = (await this.call("/offline/group?v=3")) as { group: Group };
    const { id, uid, sample, can_write } = group;
    const joined = { ...groups.NEW_GROUP, id, uid, sample, can_write };
    await this.storage.change(uid, [], () => ({ group: joined, put: [], remove: [] }));
    await this.reload();
  }

  /** A new page, which knows only what was stored. */
  async reload() {
    const phone = new Phone();
    this.repository = new Repository(phone, this.storage);
    this.sync = new Sync(this.repository, this.request as Request);
    await this.repository.load();
    [phone.group] = phone.groups.values();
    await this.repository.loadAll(this.group.uid);
  }

  get group(): Group {
    return this.repository.phone.group as Group;
  }

  get copies(): Copy[] {
    return [...this.repository.phone.matches.values()].map(({ copy }) => copy);
  }

  /** Its notes and corrections that are gone, though it shows no loss. */
  get lostInSilence(): OwnFact[] {
    return this.copies.flatMap((copy) => {
      const told = lossesAmong({ group: this.group, copy }, this.own.get(copy.id) ?? []);
      const isSilent = ({ kind, at, was }: OwnFact): boolean => {
        const now = factsIn(copy).get(`${kind}/${findHand(copy, at)?.id ?? at}`) ?? null;
        const said = [now, ...told.map((loss) => loss.kind === kind && loss.was)];
        return !said.some((value) => agree(this.group, kind, was, value));
      };
      // A hand that was taken off the sheet may have been entered anew with the same figures.
      const stays = ({ kind, at }: OwnFact): boolean =>
        kind === "note" || sheetOf(copy).deleted.every((hand) => hand !== findHand(copy, at));
      return copy.deleted ? [] : (this.made.get(copy.id) ?? []).filter(stays).filter(isSilent);
    });
  }

  async edit(id: string, edit: (group: Group, copy: Copy | undefined) => Edited) {
    const updates = await this.repository.edit(this.group.uid, [id], (known, held) => {
      const { group, copy } = edit(known, held.get(id));
      return { group, matches: [copy] };
    });
    for (const { before, after } of updates) {
      const { group } = this;
      const own = this.own.get(id) ?? [];
      this.own.set(id, afterOwnEdit(own, { group, copy: before }, { group, copy: after }));
      for (const { kind, at, was, now } of before ? changesBetween(group, before, after) : []) {
        const others = (this.made.get(id) ?? []).filter(
          (fact) => fact.kind !== kind || (findHand(after, fact.at)?.id ?? fact.at) !== at,
        );
        const counts = kind === "note" || (kind === "hand" && was && now);
        this.made.set(id, counts ? [...others, { kind, at, was: now }] : others);
      }
    }
  }

  editGroup(edit: (group: Group) => Group) {
    return this.repository.edit(this.group.uid, [], (group) => ({
      group: edit(group),
      matches: [],
    }));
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
  const count = copy.seated.length;
  const seating = count === 3 ? [[solo], [0, 1, 2].filter((seat) => seat !== solo)] : teams(count);
  // Few values, so that phones often say the same.
  const scores = [pick([10, 10, 90, 140]), pick([20, 20, -10])];
  shown.push({ match: copy.id, id, scores });
  return seating.map((seats, side) => ({ seats, score: scores[side] }));
}

function substituted(known: Group, copy: Copy): Edited {
  const seated = copy.seated.map((id) => groups.nameIn(known, id));
  const names = [...known.players.map(({ name }) => name), ...NAMES];
  const { group, people } = enrol(known, [pick(names.filter((name) => !seated.includes(name)))]);
  return { group, copy: takeOver(group, copy, pick([0, 1]), people[0], comingPlace(copy)) };
}

function change(copy: Copy): Copy {
  const { hands, clashes, deleted } = sheetOf(copy);
  const [hand, gone, clash] = [pick(hands), pick(deleted), pick(clashes)];
  const id = `h${++serial}`;
  const add = () =>
    edits.saveHand(copy, { id, place: comingPlace(copy), sides: entered(copy, id) });
  const ids = clash?.map((rival) => rival.id);
  const choices = [
    ...[add, add, add, add],
    () => edited(copy, { next_trump: pick(["3D", "KS"]), note: `(${id})` }),
    () =>
      pick([edits.setDeleted(copy, !copy.deleted), edited(copy, { abandoned: !copy.abandoned })]),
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
  const [one, other] = [0, 1].map(() => pick(group.players)?.id ?? "");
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
    const names = NAMES.slice(pick([0, 2])).slice(0, pick([2, 3, 4]));
    const id = `m${++serial}`;
    await table.edit(id, (known) => {
      const { group, people } = enrol(known, names);
      return { group, copy: newCopy({ id, seated: people, rules, started: STARTED }) };
    });
  } else if (random() < 0.03) {
    const find = (id: string) => table.copies.find((other) => other.id === id);
    const { next } = rematchOf(
      table.group,
      copy,
      { seated: copy.seated, rules, started: STARTED },
      find,
    );
    await table.edit(next.id, (group, held = next) => ({ group, copy: held }));
  } else if (random() < 0.2) {
    await table.editGroup((group) => changeGroup(group, table.copies));
  } else if (random() < 0.08) {
    await table.edit(copy.id, (group, held = copy) => substituted(group, held));
  } else {
    await table.edit(copy.id, (group, held = copy) => ({ group, copy: change(held) }));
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
  const phones = tables.map(({ repository, group, lostInSilence }) => ({
    group,
    matches: [...repository.phone.matches.values()],
    lostInSilence,
  }));
  return { shown, phones };
}
