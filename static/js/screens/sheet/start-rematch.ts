import { addMatch, changeMatch, heldMatch, wholeGroup } from "../../device/store";
import { openGroup, phone } from "../../device/phone";
import { type Copy, edited } from "../../ledger/copy";
import { rematchOf } from "../../ledger/rematch";
import { isInPlay } from "../../ledger/sheet";
import { isClockTrusted, startTime } from "../../ui/clock";
import { currentMatch } from "../../ui/current-match";
import { heldOn, tonight } from "../../ui/evenings";
import { namesOf, sharePlayer } from "../../ui/names";
import { go, sheetPath } from "../../ui/navigation";

/** Where the players of a finished match are playing now: in its rematch, or in a later round. */
export function movedOn(copy: Copy): { path: string; round: boolean } | undefined {
  const latest = currentMatch(copy);
  if (isInPlay(latest)) return { path: sheetPath(latest), round: false };
  const later = heldOn(tonight()).filter(
    ({ in_play, started }) => in_play && Date.parse(started) > Date.parse(copy.started),
  );
  const table = later.find(({ players }) => sharePlayer(players, copy.seated));
  if (!table) return undefined;
  // A round's matches arrive one by one, so the number that this phone holds says nothing.
  const { seated, sitting_out = [], departed = [] } = table.copy;
  const placed = [...namesOf(seated), ...sitting_out, ...departed];
  const oneTable = namesOf(copy.seated).every((name) => placed.includes(name));
  return { path: oneTable ? sheetPath(table) : "/evening", round: true };
}

/** Opens the match that follows `previous` with these seats, starting it unless a phone has. */
export async function startRematch(previous: Copy, seated = previous.seated): Promise<void> {
  if (previous.rematch && !heldMatch(previous.rematch)) await wholeGroup();
  const going = movedOn(heldMatch(previous.id) ?? previous);
  if (going) return go(going.path);
  if (!(await isClockTrusted())) return;
  const { rules } = phone.group ?? previous;
  const { next, after } = rematchOf(
    openGroup(),
    previous,
    { seated, rules, started: startTime() },
    heldMatch,
  );
  await addMatch(next);
  await changeMatch(after.id, (copy) => edited(copy, { rematch: next.id }));
  go(sheetPath(next));
}
