// What a link or a copy would change here, worked out before anything is stored.
import { type Copy, peopleIn } from "../ledger/copy";
import { type GroupValue, playerId, playerWith } from "../ledger/group";
import { type Choices, meet, type Meeting } from "../ledger/meeting";
import type { Question, Replica } from "../ledger/meeting";
import { same } from "../ledger/order";
import { inIdsOf } from "../ledger/seating";
import { located } from "../rules/problems";
import { catchUp, differs } from "./catch-up";
import type { FiledCopy } from "./history-reader";

/** A held match that would change. `key` is what `Choices.declined` knows it by. */
export interface Update {
  key: string;
  held: Copy;
  after: Copy;
  taken: boolean;
}

/** `matches` are those to store: all that bring anything, visible or not, unless it is declined. */
export interface ImportPlan extends Meeting<FiledCopy> {
  /** As for `catchUp`. */
  exported: boolean;
  added: Copy[];
  updates: Update[];
}

export function planImport(ours: Replica, filed: Replica<FiledCopy>, choices: Choices): ImportPlan {
  const own = new Map(ours.matches.map((copy) => [copy.id, copy]));
  const theirs = { ...filed, matches: filed.matches.map((copy) => asHeld(copy, own)) };
  const meeting = meet(ours, theirs, choices);
  const exported = !theirs.nameOnly;
  const matches: FiledCopy[] = [];
  const added: Copy[] = [];
  const updates: Update[] = [];
  for (const copy of meeting.matches) {
    const held = own.get(copy.id);
    if (!held) {
      added.push(copy);
      matches.push(copy);
      continue;
    }
    if (same(held, copy)) continue;
    const after = located({ match: copy.id }, () => catchUp(meeting.group, held, copy, exported));
    // A rematch is listed itself, and the pointer to it is nothing to approve.
    if (differs(held, { ...inIdsOf(meeting.group, held, after), rematch: held.rematch })) {
      const key = `match ${copy.id}`;
      const taken = !choices.declined?.includes(key);
      updates.push({ key, held, after, taken });
      if (taken) matches.push(copy);
    } else if (!same(held, after)) {
      // Counts of edits and second ids decide what a later message does.
      matches.push(copy);
    }
  }
  const unanswered = choices.answers?.size ? meet(ours, theirs) : meeting;
  const bringsAny = added.length + updates.length > 0 || unanswered !== meeting;
  const questions = [...meeting.questions, ...(bringsAny ? newcomers(ours.group, unanswered) : [])];
  return { ...meeting, matches, exported, questions, added, updates };
}

/** An earlier release let the note count in the id of a match that had none. */
const asHeld = (copy: FiledCopy, held: Map<string, Copy>): FiledCopy =>
  copy.noted && held.has(copy.noted) ? { ...copy, id: copy.noted } : copy;

/** A name that looks like nobody's may still be a nickname of somebody who is not at that table. */
function newcomers(ours: GroupValue, { group, matches, questions }: Meeting): Question[] {
  const playing = new Set(matches.flatMap(peopleIn).map((id) => playerId(group, id)));
  const others = ours.players.map(({ id }) => id).filter((id) => !playing.has(playerId(group, id)));
  if (!others.length) return [];
  return group.players
    .filter(({ id, ids }) => playing.has(id) && !ids.some((one) => playerWith(ours, one)))
    .filter(({ name }) => !questions.some((asked) => asked.name === name))
    .map(({ name }) => ({ name, likely: [], others, guess: null }));
}

/** The plan's matches, merged with what is held at the moment of storing. */
export const caughtUp = (plan: ImportPlan, held: Map<string, Copy>): Copy[] =>
  plan.matches.map((filed) => catchUp(plan.group, held.get(filed.id), filed, plan.exported));
