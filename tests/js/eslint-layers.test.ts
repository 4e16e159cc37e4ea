import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function mayImport(file: string, path: string): Promise<boolean> {
  const [{ messages }] = await eslint.lintText(`import "${path}";`, {
    filePath: `static/js/${file}`,
  });
  return !messages.some(({ ruleId }) => ruleId === "no-restricted-imports");
}

test("a screen imports its own parts and the layers below, but no other screen", async () => {
  assert.ok(await mayImport("screens/sheet/any.tsx", "./board"));
  assert.ok(await mayImport("screens/sheet/any.tsx", "../../ui/frame"));
  assert.ok(!(await mayImport("screens/sheet/any.tsx", "../entry/note")));
  assert.ok(!(await mayImport("screens/sheet/any.tsx", "../../screens/entry/note")));
  assert.ok(!(await mayImport("screens/any.tsx", "./sheet/board")));
});

test("ui/ draws but imports no screen, and nothing below it draws", async () => {
  assert.ok(await mayImport("ui/any.tsx", "preact"));
  assert.ok(!(await mayImport("ui/draft/any.ts", "../../screens/entry/note")));
  assert.ok(!(await mayImport("device/any.ts", "preact")));
});
