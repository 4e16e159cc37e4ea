import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, strToU8 } from "fflate";
import { writeGroupFile } from "../../../static/js/formats/group-file";
import { caughtUp, planImport } from "../../../static/js/formats/import-plan";
import { LINK_BYTES, LINK_CHARACTERS, readLink } from "../../../static/js/formats/link";
import { spell, writeLink } from "../../../static/js/formats/link";
import { linksIn } from "../../../static/js/formats/pasted";
import { newCopy, newId } from "../../../static/js/ledger/copy";
import { saveHand } from "../../../static/js/ledger/edits";
import { enrol } from "../../../static/js/ledger/enrolling";
import { nameIn, NEW_GROUP } from "../../../static/js/ledger/group";
import { comingPlace } from "../../../static/js/ledger/sheet";
import { STANDARD } from "../../../static/js/rules/house";
import { problemsOf } from "../../../static/js/rules/problems";

const seeded = (seed: number) => (below: number) =>
  (seed = (Math.imul(seed, 48271) >>> 0) % 2147483647) % below;

function replica(players = ["Işık", "<b>İpek</b>"], note = "çay ☕ <img src=x>") {
  const { group, people: seated } = enrol(NEW_GROUP, players);
  let copy = newCopy({ seated, note, rules: STANDARD, started: "2026-12-18T21:00:00+03:00" });
  for (let table = 10; table < 20; table++) {
    const sides = [0, 1].map((seat) => ({ seats: [seat], dirty: 1, table: table + seat / 2 }));
    copy = saveHand(copy, { id: newId(), place: comingPlace(copy), sides });
  }
  return { group, matches: [copy] };
}

const SENT = replica();
const EXPORT = writeGroupFile(SENT);
const PAYLOAD = writeLink(EXPORT, "2026-12-18")!;
const reasonFor = (payload: string) => problemsOf(() => readLink(payload))[0]?.reason;

test("a link gives back its evening, its matches and their players", () => {
  const { evening, replica } = readLink(PAYLOAD);
  assert.equal(evening, "2026-12-18");
  assert.equal(writeGroupFile(replica), EXPORT);
  assert.equal(readLink(writeLink(EXPORT)!).evening, undefined);
});

test("it is letters and digits, in runs that no chat splits", () => {
  assert.ok(PAYLOAD.includes("-"));
  assert.match(PAYLOAD, /^([\dA-Za-z]{1,250}-)*[\dA-Za-z]{1,250}$/);
});

test("it is found in a message, whichever address made it", () => {
  const addresses = ["https://a.test/k/#/open/", "http://192.168.1.4:8000/open#"];
  for (const address of [...addresses, "https://a.test/open%23", "http://a.test/open?group=2#"])
    for (const [before, after] of [
      ["", ""],
      ["1. Ali: 3\n*", "*."],
      ["(", ")\nGüzel akşamdı"],
    ])
      assert.deepEqual(linksIn(before + address + PAYLOAD + after), [PAYLOAD]);
  assert.deepEqual(linksIn(`1. /open#1: 3\n${addresses[0]}${PAYLOAD}`), [PAYLOAD]);
  assert.deepEqual(linksIn("https://a.test/join/abc"), []);
});

test("it is found after wrapping, quoting, redirects and tracking parameters", () => {
  const redirected = (link: string) => `https://mail.test/?u=${encodeURIComponent(link)}&data=05`;
  for (const link of [
    `https://a.test/k/#/open/${PAYLOAD}`,
    `https://a.test/k/?fbclid=Iw-A_1.x#/open/${PAYLOAD}?utm_source=chat`,
    `https://a.test/open?utm_source=e-mail&utm_id=1.2%203#${PAYLOAD}&utm_medium=x`,
  ])
    for (const form of [link, redirected(link), redirected(redirected(link))])
      for (const lineBreak of ["", "\n", "\r\n> ", "=\r\n", " ", "\u200b"])
        for (const width of [17, 72]) {
          const wrapped = form.replace(new RegExp(`.{${width}}`, "g"), `$&${lineBreak}`);
          assert.deepEqual(linksIn(`Bak:\n${wrapped}\n\nSent from my phone`), [PAYLOAD]);
        }
  const other = writeLink(EXPORT)!;
  const both = `https://a.test/open#${PAYLOAD}\nhttps://a.test/open#${other}`;
  assert.deepEqual(linksIn(both), [PAYLOAD, other]);
});

test("every cut and every altered character is noticed", () => {
  for (let at = 0; at < PAYLOAD.length; at++) {
    assert.equal(reasonFor(PAYLOAD.slice(0, at)), "damaged_link");
    const other = PAYLOAD[at] === "x" ? "y" : "x";
    assert.equal(reasonFor(PAYLOAD.slice(0, at) + other + PAYLOAD.slice(at + 1)), "damaged_link");
  }
});

test("a newer version, format or field is called newer", () => {
  assert.equal(reasonFor(`2${PAYLOAD.slice(1)}`), "newer_link");
  assert.equal(reasonFor(writeLink(EXPORT.replace("group/1", "group/2"))!), "newer_link");
  assert.equal(reasonFor(writeLink(EXPORT.replace('"note"', '"venue"'))!), "newer_link");
});

test("past a limit it is neither written nor read", () => {
  const padded = (size: number) => EXPORT + " ".repeat(size - strToU8(EXPORT).length);
  assert.equal(reasonFor(writeLink(padded(LINK_BYTES))!), undefined);
  assert.equal(writeLink(padded(LINK_BYTES + 1)), undefined);
  for (const size of [LINK_BYTES + 1, 6 * LINK_BYTES])
    assert.equal(reasonFor(spell(deflateSync(strToU8(padded(size))))), "large_link");
  assert.equal(reasonFor("1".repeat(LINK_CHARACTERS + 1)), "large_link");
});

test("with a true checksum on mangled contents, it is refused or can be stored and sent on", () => {
  const random = seeded(20);
  const odd = [
    "null",
    "-1",
    "1e99",
    '""',
    "[]",
    "{}",
    '"__proto__"',
    '"constructor"',
    '"Işık"',
    "3",
  ];
  const tokens = EXPORT.match(/"[^"]*"|[\d.]+|[^]/g)!;
  let taken = 0;
  for (let round = 0; round < 400; round++) {
    const mangled = [...tokens];
    const at = random(tokens.length);
    mangled[at] = random(2) ? odd[random(odd.length)] : tokens[random(tokens.length)];
    const packed = deflateSync(strToU8((random(9) ? "" : "2026-13-40") + mangled.join("")));
    if (!random(4)) packed[random(packed.length)] ^= 1 << random(8);
    // Anything but a refusal is thrown on.
    const problems = problemsOf(() => {
      const plan = planImport(SENT, readLink(spell(packed)).replica, {});
      const matches = caughtUp(plan, new Map(SENT.matches.map((one) => [one.id, one])));
      assert.equal(reasonFor(writeLink(writeGroupFile({ ...plan, matches }))!), undefined);
    });
    taken += Number(!problems.length);
  }
  assert.ok(taken > 5, `only ${taken} were read`);
});

test("a new name is asked about only where it could be somebody who is not at that table", () => {
  const [isik, ipek] = SENT.matches[0].seated;
  const asked = (players: string[]) =>
    planImport(SENT, replica(players), {}).questions.map(({ name, others }) => [name, others]);
  assert.deepEqual(asked(["Işık", "Kaptan"]), [["Kaptan", [ipek]]]);
  assert.deepEqual(asked(["Işık", "<b>İpek</b>"]), []);
  const answers = new Map([["Kaptan", ipek]]);
  const plan = planImport(SENT, replica(["Işık", "Kaptan"]), { answers });
  const names = (ids: string[]) => ids.map((id) => nameIn(plan.group, id));
  assert.deepEqual(names(plan.added[0].seated), names([isik, ipek]));
  assert.equal(plan.questions.length, 1);
});
