// Phones with no server, which exchange links and files by the app's own reading and keeping.
// tests/formats/test_copies_agree.py drives them.
import { Phone } from "../../../static/js/device/phone";
import { type Edit, Repository } from "../../../static/js/device/repository";
import { readGroupFile, writeGroupFile } from "../../../static/js/formats/group-file";
import { caughtUp, planImport } from "../../../static/js/formats/import-plan";
import { readLink, writeLink } from "../../../static/js/formats/link";
import { type Copy, edited, newCopy } from "../../../static/js/ledger/copy";
import * as edits from "../../../static/js/ledger/edits";
import { checkDistinct, enrol } from "../../../static/js/ledger/enrolling";
import * as groups from "../../../static/js/ledger/group";
import type { Choices } from "../../../static/js/ledger/meeting";
import * as seating from "../../../static/js/ledger/seating";
import { comingPlace, placeBefore, sheetOf } from "../../../static/js/ledger/sheet";
import { playerTable } from "../../../static/js/rules/league";
import { Refused } from "../../../static/js/rules/problems";
import { type Side, teams } from "../../../static/js/rules/records";
import { summaryOf } from "../../../static/js/stats/summary";
import { memoryStorage } from "../device/memory-storage";

const UID = "pocket";
const NAMES = ["Ali", "Ayşe", "Can", "Elif", "Işık", "İpek"];

let seed = 1;
let serial = 0;
let mergesPlayers = false;

function random(): number {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) / 2 ** 24;
}
const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];

function shuffled<T>(items: T[]): T[] {
  const lots = items.map((item) => ({ item, lot: random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
}

class Pocket {
  private readonly phone = new Phone();
  private readonly repository = new Repository(this.phone, memoryStorage());

  constructor() {
    const blank = { ...groups.NEW_GROUP, id: 0, uid: UID, sample: false, can_write: true };
    this.phone.groups.set(UID, blank);
  }

  get group(): groups.GroupValue {
    return this.phone.groups.get(UID) ?? groups.NEW_GROUP;
  }

  /** The newest first. */
  get matches(): Copy[] {
    return this.phone.cache(UID).lists.all;
  }

  edit(ids: string[], edit: Edit) {
    return this.repository.edit(UID, ids, edit);
  }

  file(): string {
    return writeGroupFile({ group: this.group, matches: [...this.matches].reverse() });
  }

  /** What a link of these matches carries. */
  parcel(matches: Copy[]): string {
    return writeGroupFile({ group: groups.narrowed(this.group, matches), matches });
  }

  /** Gives how many matches the review lists as new or changed. */
  async open(text: string, choices: Choices = {}, asLink = false): Promise<number> {
    const payload = asLink && writeLink(text);
    const theirs = payload ? readLink(payload).replica : readGroupFile(Buffer.from(text));
    const plan = planImport({ group: this.group, matches: this.matches }, theirs, choices);
    await this.edit(
      plan.matches.map(({ id }) => id),
      (group, held) => ({
        group: groups.joinGroups({ ...group, ...plan.group }, group),
        matches: caughtUp(plan, held),
      }),
    );
    return plan.added.length + plan.updates.length;
  }
}

/** What a new phone holds and shows after opening these files in turn. */
export async function opened(files: string[], declineMerges = false) {
  const pocket = new Pocket();
  const listed: number[] = [];
  for (const file of files) {
    const declined = declineMerges ? pocket.group.players.map(({ id }) => `merge ${id}`) : [];
    listed.push(await pocket.open(file, { declined }));
  }
  const nameOf = (id: string): string => groups.nameIn(pocket.group, id);
  const counted = pocket.matches
    .filter(({ deleted }) => !deleted)
    .map((copy) => summaryOf(pocket.group, copy))
    .filter(({ finished }) => finished);
  const league = playerTable(counted, false, nameOf).map(({ members, won, played }) => [
    nameOf(members[0]),
    [won, played],
  ]);
  const clashes = pocket.matches.flatMap((copy) => sheetOf(copy).clashes).length;
  return { file: pocket.file(), league: Object.fromEntries(league) as object, clashes, listed };
}

/** The file of a phone that has deleted a match, and then merged its first two players. */
export async function mergedAfterDeleting(file: string, id: string, restore: boolean) {
  const pocket = new Pocket();
  await pocket.open(file);
  await pocket.edit([id], (group, held) => {
    const deleted = [...held.values()].map((copy) => edits.setDeleted(copy, true));
    const [absorbed, kept] = deleted[0].seated;
    return {
      group: groups.withMerged(group, absorbed, kept, deleted),
      matches: deleted.map((copy) => edits.setDeleted(copy, !restore)),
    };
  });
  return pocket.file();
}

/** The files of a phone that gives a match's second seat to Ece, and then merges its first two. */
export async function mergedAfterReseating(file: string, id: string) {
  const pocket = new Pocket();
  await pocket.open(file);
  const [kept, absorbed] = pocket.matches[0].seated;
  await pocket.edit([id], (known) => {
    const { group, people } = enrol(known, ["Ece"]);
    const reseated = seating.correctPerson(group, pocket.matches[0], absorbed, people[0]);
    return { group, matches: [reseated] };
  });
  const reseated = pocket.file();
  await pocket.edit([], (group) => ({
    group: groups.withMerged(group, absorbed, kept, pocket.matches),
    matches: [],
  }));
  return [reseated, writeGroupFile({ group: pocket.group, matches: [] })];
}

function entered({ seated }: Copy): Side[] {
  const solo = pick([0, 1, 2]);
  const pair = [0, 1, 2].filter((seat) => seat !== solo);
  // Few values, so that phones often say the same.
  const scores = [pick([10, 10, 90, 140]), pick([20, 20, -10])];
  const sides = seated.length === 3 ? [[solo], pair] : teams(seated.length);
  return sides.map((seats, side) => ({ seats, score: scores[side] }));
}

function changedMatch(group: groups.GroupValue, copy: Copy): Copy {
  const { hands, clashes, deleted } = sheetOf(copy);
  const [hand, gone, clash] = [pick(hands), pick(deleted), pick(clashes)];
  const [id, sides, anyone] = [`h${++serial}`, entered(copy), pick(group.players).id];
  const add = () => edits.saveHand(copy, { id, place: comingPlace(copy), sides });
  const rivals = clash?.map((rival) => rival.id);
  const choices = [
    ...[add, add, add, add],
    () => edited(copy, { note: pick(["", "Çay", id]) }),
    () => edits.noteDeal(copy, { trump: pick(["3D", "KS", null]) }),
    () => edits.setDeleted(copy, !copy.deleted),
    () => seating.reverseSeating(copy),
    () => seating.correctPerson(group, copy, pick(copy.seated), anyone),
    () => seating.correctPerson(group, copy, copy.seated[0], copy.seated[1]),
    () => seating.takeOver(group, copy, pick([0, 1]), anyone, comingPlace(copy)),
    hand && (() => edits.correctHand(copy, hand.id, sides)),
    hand && (() => edits.deleteHand(copy, hand.id)),
    hand && (() => edits.takeBackHand(copy, hands[hands.length - 1].id)),
    hand && (() => edits.saveHand(copy, { id, place: placeBefore(copy, hand.place), sides })),
    gone && (() => edits.restoreHand(copy, gone.id)),
    gone && (() => edits.saveHand(copy, { ...gone, sides })),
    clash && (() => edits.settleClash(copy, rivals, pick([[pick(rivals)], rivals]))),
  ];
  return pick(choices.filter(Boolean))();
}

function changedGroup(group: groups.GroupValue, matches: Copy[]): groups.GroupValue {
  const [one, other] = [pick(group.players).id, pick(group.players).id];
  const rename = (typed: object) => groups.withNames(group, new Map([[one, typed]]));
  return pick([
    () => rename({ name: pick([`Player ${++serial}`, "Amca", ...NAMES]) }),
    () => rename({ short: `S${++serial}` }),
    ...(mergesPlayers ? [() => groups.withMerged(group, one, other, matches)] : []),
  ])();
}

/** Any phone may begin a match under the same id, as with a rematch, at a moment of its own. */
function begun(group: groups.GroupValue, number: number): Copy {
  const seated = NAMES.slice(number, 2 * number + 2).map((name) => `p${NAMES.indexOf(name)}`);
  checkDistinct(group, seated);
  const started = `2026-03-01T20:00:0${pick([0, 0, 1])}+03:00`;
  return newCopy({ id: `m${number}`, seated, rules: group.rules, started });
}

async function act(pocket: Pocket) {
  const number = pick([0, 1, 2]);
  const id = `m${number}`;
  const edit: Edit =
    random() < 0.15
      ? (group) => ({ group: changedGroup(group, pocket.matches), matches: [] })
      : (group, held) => {
          const copy = held.get(id);
          return { group, matches: [copy ? changedMatch(group, copy) : begun(group, number)] };
        };
  // What the app refuses, such as a name that is taken, is simply not done.
  await pocket.edit([id], edit).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
  });
}

let pockets: Pocket[] = [];

/** Three phones play apart and open each other's messages at random. Gives all that were sent. */
export async function play(newSeed: number, steps: number, merging = false): Promise<string[]> {
  mergesPlayers = merging;
  [seed, serial, pockets] = [newSeed, 0, [new Pocket(), new Pocket(), new Pocket()]];
  const ids = Object.fromEntries(NAMES.map((name, at) => [name, `p${at}`]));
  const sent = [JSON.stringify({ players: NAMES, history: { ids }, matches: [] })];
  for (const pocket of pockets) await pocket.open(sent[0]);
  for (let step = 0; step < steps; step++) {
    const pocket = pick(pockets);
    await act(pocket);
    if (random() < 0.25)
      sent.push(random() < 0.3 ? pocket.file() : pocket.parcel(pocket.matches.slice(0, 2)));
    if (random() < 0.4) await pick(pockets).open(pick(sent.slice(-5)), {}, random() < 0.3);
  }
  return [...sent, ...pockets.map((pocket) => pocket.file())];
}

/** Each phone opens all the messages, in an order of its own. Gives what each then holds. */
export async function openAll(messages: string[]): Promise<string[]> {
  for (const pocket of pockets) for (const text of shuffled(messages)) await pocket.open(text);
  return pockets.map((pocket) => pocket.file());
}
