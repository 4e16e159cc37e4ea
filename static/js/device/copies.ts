// What leaves this phone as a file or a link, and what arrives as one.
import { writeGroupFile } from "../formats/group-file";
import { caughtUp, type ImportPlan } from "../formats/import-plan";
import type { Copy } from "../ledger/copy";
import { joinGroups, narrowed, NEW_GROUP } from "../ledger/group";
import type { Player } from "../ledger/people";
import { localNow } from "../ledger/time";
import { changedHere, markCopied, markSent } from "./changes";
import { startGroup } from "./groups";
import { recall, remember } from "./memory";
import { type Delivery, sendOrSave } from "./share";
import { heldMatch, phone, storedMatches, takeIn } from "./store";

/** Some of the group's matches. Their players go with them, and `players` are any others. */
export interface Parcel {
  copies: Copy[];
  players?: Player[];
  /** It is that evening's, with all else that has changed here. */
  evening?: string;
}

/** The last evening that was sent, what went with it, and how every player stood then. */
interface LastSent {
  evening: string;
  carried: string[];
  players: string[];
}

const LAST_SENT = "last-sent";

const stateOf = ({ ids, name, short }: Player): string => [ids, name, short].join("\t");

/** An evening that is sent again, to another chat or after a slip, carries the same again. */
export function eveningParcel(evening: string, copies: Copy[]): Parcel {
  const last = recall<LastSent>(LAST_SENT);
  const again = last?.evening === evening ? last.carried : [];
  const others = [...changedHere(), ...again].flatMap((id) => heldMatch(id) ?? []);
  const { players, people } = phone.group ?? NEW_GROUP;
  const edited = people.filter(({ edits }) => Object.keys(edits).length).map(({ id }) => id);
  return {
    evening,
    copies: [...new Set([...copies, ...others])],
    players: players
      .filter(({ id, ids }) => ids.length > 1 || edited.includes(id))
      .filter((player) => again.includes(player.id) || !last?.players.includes(stateOf(player))),
  };
}

export function exportOf({ copies, players = [] }: Parcel): string {
  const matches = copies.flatMap(({ id }) => heldMatch(id) ?? []).reverse();
  const also = players.map(({ id }) => id);
  return writeGroupFile({ group: narrowed(phone.group ?? NEW_GROUP, matches, also), matches });
}

export function noteSent({ copies, players = [], evening }: Parcel): void {
  const ids = copies.map(({ id }) => id);
  // A match sent by itself may have gone to one friend, so the next evening still carries it.
  if (!evening) return markCopied(ids);
  const carried = [...ids, ...players.map(({ id }) => id)];
  remember(LAST_SENT, { evening, carried, players: phone.group?.players.map(stateOf) });
  markSent(ids);
}

export async function sendAsFile(parcel: Parcel, remark = ""): Promise<Delivery> {
  const name = `kanasta-${parcel.evening ?? localNow().slice(0, 10)}${remark}.json`;
  const file = new File([exportOf(parcel)], name, { type: "application/json" });
  const delivery = await sendOrSave(file);
  if (delivery !== "cancelled") noteSent(parcel);
  return delivery;
}

/** As much of the group as memory holds. */
export const groupParcel = (): Parcel => ({
  copies: storedMatches(),
  players: phone.group?.players ?? [],
});

/** Gives "" when done. Only starting a group on a server can fail: null with no signal, or why. */
export async function carryOut(plan: ImportPlan): Promise<string | null> {
  if (!phone.group) return startGroup(plan.group, caughtUp(plan, new Map()));
  await takeIn(
    plan.matches.map(({ id }) => id),
    (group, held) => ({
      group: joinGroups({ ...group, ...plan.group }, group),
      matches: caughtUp(plan, held),
    }),
  );
  return "";
}
