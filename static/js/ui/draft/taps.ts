// Every tap on the entry screen, as a function from one draft to the next.
import type { Count, Flag } from "../../rules/records";
import { COUNT_SPAN, FIYS } from "../../rules/values";
import { countAt, meldsOf, withoutCount } from "./counter";
import type { Draft } from "./draft";
import { type Fields, isUnopened, NO_SOLO, takesScore, typedIn } from "./fields";
import { afterKey, awaitsTerm, chosen, type Typed } from "./typing";

type Twos = "clean_twos" | "dirty_twos";

export const TWOS: Twos[] = ["clean_twos", "dirty_twos"];

const partNames = ({ solo }: Fields): string[] =>
  solo === NO_SOLO ? ["lone0", "lone1", "lone2"] : ["a", "b"];

const openFields = (fields: Fields, parts = partNames(fields)): string[] =>
  parts
    .filter((part) => !isUnopened(fields, part))
    .flatMap((part) => typedIn(fields, part).map((name) => `${part}-${name}`));

/** The first that is empty or half typed, so that a digit replaces a figure only as a last resort. */
const nextOf = (fields: Fields, open: string[]): string | undefined =>
  open.find((field) => !fields[field] || awaitsTerm(fields[field])) ?? open[0];

/** The field that takes the keys. There is none when no side opened. */
export function activeField({ fields, active }: Draft): string | undefined {
  const open = openFields(fields);
  return active && open.includes(active) ? active : open[0];
}

export const chooseField = (draft: Draft, active: string | undefined): Draft => ({
  ...draft,
  active,
  restart: chosen(draft.fields[active ?? ""] ?? "").restart,
});

export const typedText = (draft: Draft): string => draft.fields[activeField(draft) ?? ""] ?? "";

export function setTyped(draft: Draft, { text, restart }: Typed): Draft {
  const active = activeField(draft);
  if (!active) return draft;
  const fields = { ...draft.fields, [active]: text };
  return { ...withoutCount(draft, active), active, fields, restart };
}

export function press(draft: Draft, key: string): Draft {
  const typed = { text: typedText(draft), restart: draft.restart };
  return setTyped(draft, afterKey(typed, key, Boolean(activeField(draft)?.endsWith("score"))));
}

/** Sets fields, or with `undefined` removes them. The keys follow the `part` that was touched. */
function changed(draft: Draft, changes: Fields, part?: string): Draft {
  const entries = Object.entries({ ...draft.fields, ...changes });
  const fields = Object.fromEntries(entries.filter(([, text]) => text !== undefined));
  const own = part ? openFields(fields, [part]) : [];
  const open = own.length ? own : openFields(fields);
  const [active, next] = [activeField(draft), { ...draft, fields, step: undefined }];
  return active && open.includes(active)
    ? { ...next, active }
    : chooseField(next, nextOf(fields, open));
}

export const countIn = ({ fields }: Draft, part: string, name: Count): number =>
  Number(fields[`${part}-${name}`]) || 0;

export const withCount = (draft: Draft, part: string, name: Count, count: number): Draft =>
  changed(draft, { [`${part}-${name}`]: count > 0 ? String(count) : undefined }, part);

const isFiys = (name: Count): boolean => name === "fiys_played" || name === "fiys_unplayed";
const isTwos = (name: Count): boolean => TWOS.some((kind) => kind === name);

/** Counted melds say which canastas there are, so a tap on one shows them, and changes nothing. */
const unlessCounted = (draft: Draft, part: string, name: Count, tapped: Draft): Draft =>
  !isFiys(name) && meldsOf(draft, part).length ? countAt(draft, `${part}-table`) : tapped;

/** A side has one twos canasta at most, of one kind. */
function withTwos(draft: Draft, part: string, kind: Count): Draft {
  const counts = TWOS.map((name) => [`${part}-${name}`, name === kind ? "1" : undefined]);
  return changed(draft, Object.fromEntries(counts) as Fields, part);
}

export function addOne(draft: Draft, part: string, name: Count): Draft {
  const count = Math.min(countIn(draft, part, name) + 1, isFiys(name) ? FIYS : COUNT_SPAN.high);
  const added = isTwos(name) ? withTwos(draft, part, name) : withCount(draft, part, name, count);
  return unlessCounted(draft, part, name, added);
}

export const takeAway = (draft: Draft, part: string, name: Count): Draft =>
  unlessCounted(draft, part, name, withCount(draft, part, name, countIn(draft, part, name) - 1));

export function toggleFlag(draft: Draft, part: string, name: Flag): Draft {
  const field = `${part}-${name}`;
  const others = name === "went_out" ? { "a-went_out": undefined, "b-went_out": undefined } : {};
  return changed(draft, { ...others, [field]: draft.fields[field] ? undefined : "y" }, part);
}

export const chooseSolo = (draft: Draft, solo: string): Draft => changed(draft, { solo });

/** Between the full form and a bare score. What was in either waits for a change of mind. */
export function setBare(draft: Draft, part: string, bare: boolean): Draft {
  const [score, unopened] = [`${part}-score`, `${part}-never_opened`];
  const [shown, hidden] = bare ? [score, unopened] : [unopened, score];
  const { fields, aside } = draft;
  const back = fields[shown] ?? aside?.[shown] ?? (bare ? "" : undefined);
  return changed(
    { ...draft, aside: { ...aside, [shown]: undefined, [hidden]: fields[hidden] } },
    { [shown]: back, [hidden]: undefined },
    part,
  );
}

/** Switching it off again leaves a side that had a bare score of its own as it was. */
export function setJustScores(draft: Draft, bare: boolean): Draft {
  const { fields, aside, active } = draft;
  const alone = bare
    ? ["a", "b"].find((part) => takesScore(fields, part) && !isUnopened(fields, part))
    : aside?.alone;
  const parts = ["a", "b"].filter((part) => part !== alone);
  const switched = parts.reduce((now, part) => setBare(now, part, bare), draft);
  const open = openFields(switched.fields);
  return chooseField(
    { ...switched, aside: { ...switched.aside, alone: bare ? alone : undefined } },
    open.find((field) => field === active) ?? nextOf(switched.fields, open),
  );
}
