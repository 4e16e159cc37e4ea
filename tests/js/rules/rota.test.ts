import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, layoutsFor, nextRound, type Round, swapped } from "../../../static/js/rules/rota";
import { roundsOf, type Tables } from "../../../static/js/rules/rota-history";

const FRIENDS = "Ali Ayşe Can Elif Işık İpek Oya Cem Ece Efe Nur Ömer".split(" ");
const seeds = (count: number): string[] => Array.from({ length: count }, (_, at) => `seed ${at}`);

/** Plays rounds as a phone does: each is seated from nothing but the matches so far. */
function evening(seed: string, company: string[][], layout = 0, before: Tables[] = []): Round[] {
  const batches = [...before];
  return company.map((here) => {
    const layouts = layoutsFor(here.length);
    const round = nextRound(here, layouts[layout] ?? layouts[0] ?? [], roundsOf(batches), seed);
    batches.push(round.tables);
    return round;
  });
}

const steady = (people: number, rounds: number): string[][] =>
  Array<string[]>(rounds).fill(FRIENDS.slice(0, people));

function meetings(rounds: Pick<Round, "tables">[], as: "partners" | "opponents"): number[] {
  const counts = new Map<string, number>();
  for (const table of rounds.flatMap(({ tables }) => tables))
    for (const [a, one] of table.entries())
      for (const [b, other] of table.slice(0, a).entries()) {
        const key = [one, other].sort().join();
        if ((table.length === 4 && a - b === 2) === (as === "partners"))
          counts.set(key, (counts.get(key) ?? 0) + 1);
      }
  return [...counts.values()];
}

const times = (count: number, value: number): number[] => Array<number>(count).fill(value);

void test("two to twelve sit at one to three tables, and six or seven can choose", () => {
  const layouts = Array.from({ length: 14 }, (_, people) =>
    layoutsFor(people)
      .map((sizes) => sizes.join(""))
      .join(" "),
  );
  const expected = ",,2,3,4,4,33 42 4,43 4,44,333 44,433 44,443 44,444,";
  assert.equal(layouts.join(), expected);
});

void test("everyone is seated once, and nobody sits out twice before everyone has once", () => {
  for (let people = 2; people <= 12; people++)
    for (const [layout, sizes] of layoutsFor(people).entries())
      for (const seed of seeds(2)) {
        const here = FRIENDS.slice(0, people);
        const sat: string[] = [];
        for (const { tables, out } of evening(seed, steady(people, 13), layout)) {
          assert.deepEqual([...tables.flat(), ...out].sort(), [...here].sort());
          assert.deepEqual(
            tables.map(({ length }) => length),
            sizes,
          );
          sat.push(...out);
          const counts = here.map((name) => sat.filter((other) => other === name).length);
          assert.ok(Math.max(...counts) - Math.min(...counts) <= 1, `${people}, ${seed}`);
        }
      }
});

void test("four and five play whist's schedules, and then play them again", () => {
  for (const [people, rounds, pairs] of [
    [4, 3, 6],
    [5, 5, 10],
  ] as const)
    for (const seed of seeds(60)) {
      const played = evening(seed, steady(people, rounds * 3));
      for (const cycles of [1, 2, 3]) {
        const soFar = played.slice(0, rounds * cycles);
        assert.deepEqual(meetings(soFar, "partners"), times(pairs, cycles), seed);
        assert.deepEqual(meetings(soFar, "opponents"), times(pairs, 2 * cycles), seed);
      }
    }
});

void test("the schedule takes in a first match that the five seated by themselves", () => {
  const players = FRIENDS.slice(0, 4);
  for (const seed of seeds(100)) {
    const rest = evening(seed, steady(5, 4), 0, [[players]]);
    assert.deepEqual(meetings([{ tables: [players] }, ...rest], "partners"), times(10, 1));
  }
});

void test("from eight up, no partnership repeats in four rounds", () => {
  for (let people = 8; people <= 12; people++)
    for (const layout of layoutsFor(people).keys())
      for (const seed of seeds(people === 8 ? 100 : 4))
        assert.ok(Math.max(...meetings(evening(seed, steady(people, 4), layout), "partners")) <= 1);
});

void test("nobody has the same partner twice running", () => {
  for (let people = 4; people <= 12; people++) {
    const rounds = evening("running", steady(people, 12), 1);
    for (let at = 1; at < rounds.length; at++)
      assert.equal(Math.max(...meetings(rounds.slice(at - 1, at + 1), "partners")), 1);
  }
});

void test("opponents change too, where there are others to meet", () => {
  for (const seed of seeds(5)) {
    assert.equal(Math.max(...meetings(evening(seed, steady(8, 2)), "opponents")), 1);
    assert.equal(Math.max(...meetings(evening(seed, steady(12, 3)), "opponents")), 1);
    assert.deepEqual(meetings(evening(seed, steady(9, 4)), "opponents"), times(36, 1));
  }
});

void test("as people come and go, a newcomer plays at once and the turns stay fair", () => {
  for (const seed of seeds(40)) {
    let here = FRIENDS.slice(0, 6);
    const company = Array.from({ length: 12 }, (_, number) => {
      const [mover = ""] = drawn(FRIENDS, `${seed} moves ${number}`);
      const left = here.filter((name) => name !== mover);
      if (number % 2) here = here.includes(mover) && left.length > 1 ? left : [...left, mover];
      return here;
    });
    const rounds = evening(seed, company, 1);
    const plays = (name: string, at: number): boolean => !!rounds[at]?.tables.flat().includes(name);
    for (const [now, { tables, out }] of rounds.entries())
      for (const sitter of out) {
        assert.ok(!now || company[now - 1]?.includes(sitter), `${seed}: a newcomer sat out`);
        for (let then = 0; then < now; then++)
          for (const other of plays(sitter, then) ? [] : tables.flat()) {
            const missed = rounds.some((_, at) => at >= then && at < now && !plays(other, at));
            assert.ok(missed, `${seed}: ${sitter} sits out again before ${other}`);
          }
      }
  }
});

void test("two phones seat the same round, in whatever order the names were ticked", () => {
  const backwards = steady(11, 3).map((here) => [...here].reverse());
  assert.deepEqual(evening("night", backwards), evening("night", steady(11, 3)));
  assert.notDeepEqual(evening("another", backwards), evening("night", backwards));
});

void test("an overruled seat counts as it was played", () => {
  const here = FRIENDS.slice(0, 5);
  const offered = nextRound(here, [4], [], "seed");
  const [spared = "", volunteer = ""] = [offered.out[0], offered.tables[0]?.[0]];
  const { tables, out } = swapped(offered, spared, volunteer);
  assert.deepEqual(out, [volunteer]);
  const later = evening("seed", steady(5, 4), 0, [tables]).flatMap((round) => round.out);
  assert.deepEqual([volunteer, ...later].sort(), [...here].sort());
});

void test("tables that were started apart are one round until somebody plays again", () => {
  const batch = (...tables: string[]): Tables => tables.map((players) => [...players]);
  const sizes = (...batches: Tables[]): number[] => roundsOf(batches).map(({ length }) => length);
  assert.deepEqual(sizes(batch("abcd"), batch("efgh"), batch("abce")), [2, 1]);
  assert.deepEqual(sizes(batch("abcd"), batch("efgh", "abcd")), [1, 2]);
});

void test("a draw gives every partner about as often", () => {
  const partners = seeds(3000).map((seed) => {
    const seats = drawn(FRIENDS.slice(0, 4), seed);
    return seats[(seats.indexOf("Ali") + 2) % 4];
  });
  for (const name of FRIENDS.slice(1, 4))
    assert.ok(Math.abs(partners.filter((partner) => partner === name).length - 1000) < 100);
});
