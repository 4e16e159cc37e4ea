import assert from "node:assert/strict";
import { test } from "node:test";
import { shortNames } from "../../../static/js/ledger/short-names";

const CASES: [names: string, shown: string][] = [
  ["Ali, Ayşe Nur", "Ali, Ayşe Nur"],
  ["Ayşegül Karaosmanoğlu, Abdurrahman", "Ayşegül, Abdurrahman"],
  ["Ayşegül Demir, Ayşegül Kaya", "Ayşegül D., Ayşegül K."],
  ["Ayşegül Büyükşahin, Ayşegül Büyükkaya", "Büyükşahin, Büyükkaya"],
  ["Mehmet Ali Yılmaz, Mehmet Ali Yıldırım", "Yılmaz, Yıldırım"],
  ["Mehmet Ali Yılmaz, Mehmet Can Yılmaz", "Ali, Can"],
  ["Mehmet Yılmaz, MEHMET", "Mehmet Y., MEHMET"],
  ["Abdurrahman 1, Abdurrahman 2", "Abdurrahman 1, Abdurrahman 2"],
  ["Abdullah Karaosmanoğlu, Abdullah Karaosmanlı", "Karaosmanoğlu, Karaosmanlı"],
];

for (const [names, shown] of CASES)
  test(`${names} are shown as ${shown}`, () => {
    assert.equal(shortNames(names.split(", ")).join(", "), shown);
  });

test("a player's own short name comes first, even over another's first name", () => {
  const players = [{ name: "Mehmet Ali Yılmaz", short: "Can" }];
  assert.deepEqual(shortNames(["Mehmet Ali Yılmaz", "Ece"], players), ["Can", "Ece"]);
  assert.deepEqual(shortNames(["Mehmet Ali Yılmaz", "Can Karaosmanoğlu"], players), [
    "Can",
    "Can K.",
  ]);
});

test("a short name that somebody else at the table has too is passed over", () => {
  const players = ["Mehmet Yılmaz", "Mehtap"].map((name) => ({ name, short: "Memo" }));
  assert.deepEqual(shortNames(["Mehmet Yılmaz", "Mehtap"], players), ["Mehmet", "Mehtap"]);
  assert.deepEqual(shortNames(["Mehtap", "Memo"], players), ["Mehtap", "Memo"]);
});

test("at any table the short names differ, and no word is cut", () => {
  const words = ["Ali", "Mehmet", "Yılmaz", "Yıldırım", "Karaosmanoğlu"];
  const names = words.flatMap((a) => [a, ...words.flatMap((b) => [`${a} ${b}`, `${a} Ali ${b}`])]);
  for (const a of names)
    for (const b of names.filter((name) => name !== a)) {
      const [one, other] = shortNames([a, b]);
      assert.notEqual(one, other);
      for (const word of one.split(" "))
        assert.ok(a.split(" ").includes(word) || /^.\.$/.test(word));
    }
});
