// The other end of node.py: one call on each line of input, one reply on each line of output.
import console from "node:console";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

console.log = console.error;

async function answer([module, name, values]) {
  try {
    const exported = await import(`../../static/js/${module}`);
    if (!(name in exported)) return { error: `${module} does not export ${name}` };
    const found = exported[name];
    return { value: typeof found === "function" ? await found(...values) : found };
  } catch (error) {
    return error?.problems ? { problems: error.problems } : { error: error?.stack ?? `${error}` };
  }
}

for await (const line of createInterface({ input: stdin }))
  stdout.write(`${JSON.stringify(await answer(JSON.parse(line)))}\n`);
