// What a form remembers: only what its user changed. The rest follows the match or the group.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ofGroup, readLocal, writeLocal } from "../device/memory";
import { same } from "../ledger/order";
import { focusNext } from "./focus";
import { Notice } from "./parts/notice";
import { _ } from "./words";

export interface Form<T> {
  /** What is on screen: the changes laid over the form's base. */
  values: T;
  /** After a wait, give a function: it gets the values as they are by then. */
  change: (changes: Partial<T> | ((now: T) => Partial<T>)) => void;
  discard: () => void;
  /** It opened with changes from an earlier visit, and still has some. */
  resumed: boolean;
}

const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function difference(base: unknown, now: unknown): unknown {
  if (!hasParts(base) || !hasParts(now)) return base === now ? undefined : now;
  const parts = Object.entries(now)
    .map(([name, part]) => [name, difference(base[name], part)] as const)
    .filter(([, part]) => part !== undefined);
  return parts.length ? Object.fromEntries(parts) : undefined;
}

function overlaid(base: unknown, changes: unknown): unknown {
  if (!hasParts(base) || !hasParts(changes)) return changes === undefined ? base : changes;
  const parts = Object.entries(changes).map(([name, part]) => [name, overlaid(base[name], part)]);
  return Object.assign(Array.isArray(base) ? [] : {}, base, Object.fromEntries(parts));
}

/** `base` is the untouched form as it would be now. A list in it has a fixed length. */
export function useForm<T extends object>(name: string, base: T): Form<T> {
  const key = ofGroup(name);
  const read = (): T => overlaid(base, readLocal(key)) as T;
  const [{ resumed }, redraw] = useState(() => ({ resumed: !same(read(), base) }));
  const keep = (changes: unknown): void => {
    writeLocal(key, changes);
    redraw({ resumed: resumed && changes !== undefined });
  };
  return {
    values: read(),
    change(changes) {
      const now = read();
      const changed = typeof changes === "function" ? changes(now) : changes;
      keep(difference(base, { ...now, ...changed }));
    },
    discard: () => keep(undefined),
    resumed,
  };
}

export function Resumed({ form }: { form: Omit<Form<unknown>, "change"> }): JSX.Element | null {
  const discard = (): void => {
    form.discard();
    focusNext("h1");
  };
  return form.resumed ? (
    <Notice kind="warning" action={{ label: _("Throw it away"), onClick: discard }}>
      {_("What you typed earlier is still here.")}
    </Notice>
  ) : null;
}
