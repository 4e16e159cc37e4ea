import { changeMatch } from "../device/store";
import type { Copy } from "../ledger/copy";
import { announce } from "./notice";
import { unlessRefused } from "./refusals";

export type Edit = (copy: Copy) => Copy;

/** Changes a match, or says why not. With `text`, the sheet then says so and offers `undo`. */
export async function change(
  { id }: Copy,
  edit: Edit,
  text?: string,
  undo?: Edit,
): Promise<boolean> {
  const done = await unlessRefused(() => changeMatch(id, edit));
  if (done && text) announce({ match: id, text, undo: undo && (() => changeMatch(id, undo)) });
  return done;
}
