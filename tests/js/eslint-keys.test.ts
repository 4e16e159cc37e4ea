import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

/** What the project's own configuration says of keys in a screen. */
async function faultsIn(source: string): Promise<(string | undefined)[]> {
  const [{ messages }] = await eslint.lintText(source, { filePath: "static/js/screens/any.tsx" });
  assert.ok(!messages.some(({ fatal }) => fatal), source);
  return messages.filter(({ ruleId }) => ruleId === "local/keys").map(({ messageId }) => messageId);
}

test("the keys that once turned ×5 into Save are both found", async () => {
  const source = `
    const key = (label) => <button type="button">{label}</button>;
    <div>{sizing ? sizes.map((size) => key(size)) : [key("⌫"), <button>Save</button>]}</div>`;
  assert.deepEqual(await faultsIn(source), ["listed", "listed"]);
});

test("a control in a list needs a key, however it gets there", async () => {
  for (const source of [
    "names.map((name) => name && <li><a>{name}</a></li>)",
    "names.map((name) => <Chip name={name} />)",
    "function chip(name) { return <button>{name}</button>; } names.map(chip)",
    "Array.from(names, () => <><input /></>)",
  ])
    assert.deepEqual(await faultsIn(source), ["listed"], source);
});

test("controls that take each other's place need keys", async () => {
  for (const source of [
    `done ? <button>Save</button> : <button type="button">Next</button>`,
    `<p>{done && <button>Save</button>}{!done && <button type="button">Next</button>}</p>`,
    `() => { if (done) return <p><button>Save</button></p>; return <p><button>Next</button></p>; }`,
  ])
    assert.deepEqual(await faultsIn(source), ["swapped", "swapped"], source);
});

test("keyed controls, different tags and plain text pass", async () => {
  for (const source of [
    "names.map((name) => <button key={name}>{name}</button>)",
    `done ? <button key="save">Save</button> : <button key="next">Next</button>`,
    "done ? <button>Save</button> : <a>Back</a>",
    "lines.map((line) => <p>{line}</p>)",
  ])
    assert.deepEqual(await faultsIn(source), [], source);
});
