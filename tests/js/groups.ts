// The group's functions for pytest, whose JSON has no maps and whose groups have no `players`.
import type { Copy } from "../../static/js/ledger/copy";
import * as groups from "../../static/js/ledger/group";
import { type Choices, meet, type Replica } from "../../static/js/ledger/meeting";
import { playersOf } from "../../static/js/ledger/people";
import { type Rematch, rematchOf } from "../../static/js/ledger/rematch";
import { readGroupFile, writeGroupFile } from "../../static/js/formats/group-file";

const whole = (group: groups.GroupValue): groups.GroupValue => ({
  ...group,
  players: playersOf(group.people, group.aliases),
});

const replica = (given: Replica): Replica => ({ ...given, group: whole(given.group) });

export const meeting = (ours: Replica, theirs: Replica, choices: Choices) =>
  meet(replica(ours), replica(theirs), {
    ...choices,
    answers: new Map(Object.entries(choices.answers ?? {})),
  });

export const renamed = (group: groups.GroupValue, typed: object, copies?: Copy[]) =>
  groups.withNames(whole(group), new Map(Object.entries(typed)), copies);

export const merged = (group: groups.GroupValue, spare: string, kept: string, copies: Copy[]) =>
  groups.withMerged(whole(group), spare, kept, copies);

export const read = (hex: string) => readGroupFile(Buffer.from(hex, "hex"));

export const written = (given: Replica): string => writeGroupFile(replica(given));

export const rematch = (group: groups.GroupValue, previous: Copy, wanted: Rematch, known: Copy[]) =>
  rematchOf(whole(group), previous, wanted, (id) => known.find((copy) => copy.id === id)).next;
