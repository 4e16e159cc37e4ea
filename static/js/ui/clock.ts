// A match is filed by the clock of the phone that starts it.
import { serverAnswers } from "../device/server";
import { phone } from "../device/phone";
import { latestMatches } from "../device/store";
import type { Copy } from "../ledger/copy";
import { TABLE_GAP } from "../ledger/round";
import { later, localNow } from "../ledger/time";
import { ask } from "./ask";
import { dateAndTime } from "./dates";
import { _ } from "./words";

// More than a phone is out by when its time was set by hand in a neighbouring zone.
const TOLERANCE = 3 * 60 * 60_000;
// How far one phone's clock may run ahead of another's without anybody noticing.
const DRIFT = 5 * 60_000;
// Any closer, and two matches would be taken for the tables of one round.
const LEAST_GAP = 2 * TABLE_GAP;

const differ = (one: number, other: number): boolean => Math.abs(one - other) > TOLERANCE;

const shown = (time: number): string => dateAndTime(localNow(new Date(time)));

/** True unless the server's clock is far from this phone's. Either may be wrong, so the player says. */
export async function isClockTrusted(): Promise<boolean> {
  // A page with no group yet, or one just opened, has had no answer.
  if (!phone.clocks && phone.link !== "down") await serverAnswers();
  const { clocks } = phone;
  if (!clocks || !differ(clocks.phone, clocks.server)) return true;
  // It may have been put right since the server last answered.
  if (!differ(Date.now(), clocks.server)) return true;
  const trusted = await ask(
    _("Is this phone's clock right?"),
    [
      _("This phone: %(time)s", { time: shown(clocks.phone) }),
      _("The server: %(time)s", { time: shown(clocks.server) }),
      _(
        "The match gets this phone's date. If that is wrong, set it in the phone's settings first.",
      ),
    ],
    [[_("Do not start yet")], [_("The phone is right, start"), true]],
  );
  return Boolean(trusted);
}

/** Now, unless that would put a new match before the last one, whose phone's clock was a little ahead. */
export function startTime(): string {
  const now = localNow();
  const leadOf = ({ started }: Copy): number => Date.parse(started) - Date.parse(now);
  const last = latestMatches().find((copy) => leadOf(copy) < DRIFT);
  return last ? later(now, Math.max(leadOf(last) + LEAST_GAP, 0)) : now;
}
