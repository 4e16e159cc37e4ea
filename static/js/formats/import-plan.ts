// What a link or a copy would change here, worked out before anything is stored.
import type { Copy } from "../ledger/copy";
import { type GroupValue, namesIn, playerWith, type Seated } from "../ledger/group";
import { underCurrentNames } from "../ledger/group";
import { type Choices, meet, type Meeting } from "../ledger/meeting";
import type { Question, Replica } from "../ledger/meeting";
import { same } from "../ledger/order";
import { located } from "../rules/problems";
import { catchUp, differs } from "./catch-up";
import type { FiledCopy } from "./history";

/** A held match that would change. `key` is what `Choices.declined` knows it by. */
export interface Update {
  key: string;
  held: Copy;
  after: Copy;
  taken: boolean;
}

/** `matches` are those to store: the new ones, and the updates that are taken. */
export interface ImportPlan extends Meeting<FiledCopy> {
  added: Copy[];
  updates: Update[];
}

export function planImport(
  ours: Replica,
  theirs: Replica<FiledCopy>,
  choices: Choices,
): ImportPlan {
  const meeting = meet(ours, theirs, choices);
  const own = new Map(ours.matches.map((match) => [match.copy.id, match]));
  const added: Copy[] = [];
  const updates: Update[] = [];
  const matches = meeting.matches.filter(({ copy }) => {
    const known = own.get(copy.id);
    if (!known) return added.push(copy);
    const held = underCurrentNames(meeting.group, known).copy;
    const after = same(held, copy) ? held : located({ match: copy.id }, () => catchUp(held, copy));
    if (after === held || !differs(held, after)) return false;
    // The rematch itself is listed, and the pointer to it is nothing to approve.
    if (!differs(held, { ...after, rematch: held.rematch })) return !held.rematch;
    const key = `match ${copy.id}`;
    const taken = !choices.declined?.includes(key);
    updates.push({ key, held, after, taken });
    return taken;
  });
  const unanswered = choices.answers?.size ? meet(ours, theirs) : meeting;
  const bringsAny = added.length + updates.length > 0 || unanswered !== meeting;
  const questions = [...meeting.questions, ...(bringsAny ? newcomers(ours.group, unanswered) : [])];
  return { ...meeting, matches, questions, added, updates };
}

/** A name that looks like nobody's may still be a nickname of somebody who is not at that table. */
function newcomers(ours: GroupValue, { group, matches, questions }: Meeting): Question[] {
  const playing = new Set(matches.flatMap(({ copy }) => namesIn(copy)));
  const others = ours.players
    .filter(({ id }) => !playing.has(playerWith(group, id)?.name ?? ""))
    .map(({ name }) => name);
  return group.players
    .filter(({ name, ids }) => playing.has(name) && !ids.some((id) => playerWith(ours, id)))
    .filter(({ name }) => others.length && !questions.some((asked) => asked.name === name))
    .map(({ name }) => ({ name, likely: [], others, guess: null }));
}

/** The plan's matches, merged with what is held at the moment of storing. */
export const caughtUp = (plan: ImportPlan, held: Map<string, Seated>): Seated[] =>
  plan.matches.map((filed) => {
    const known = held.get(filed.copy.id);
    const own = known && underCurrentNames(plan.group, known);
    const copy = catchUp(own?.copy, filed.copy);
    const ids = Object.entries({ ...filed.ids, ...own?.ids });
    return { copy, ids: Object.fromEntries(ids.filter(([name]) => namesIn(copy).includes(name))) };
  });
