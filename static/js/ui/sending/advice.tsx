// The phone is the only copy, so the app says how to keep it safe. Never in the middle of a match.
import type { ComponentChildren, JSX } from "preact";
import { uncopied } from "../../device/changes";
import { isLastingRefused } from "../../device/installing";
import { readLocal, writeLocal } from "../../device/memory";
import { isInstalled } from "../../device/share";
import { heldMatch } from "../../device/store";
import { phone } from "../../device/phone";
import { isInPlay } from "../../ledger/sheet";
import { eveningOf } from "../../ledger/time";
import { copiesOn, tonight } from "../evenings";
import { currentPath } from "../navigation";
import { Button, Buttons } from "../parts/button";
import { Notice } from "../parts/notice";
import { _ } from "../words";
import { mayBeErased } from "./offers";
import { BackUpButton, ShareButton } from "./ways-out";

const MATCHES_BETWEEN_REMINDERS = 10;
const PUT_OFF_AT = "copy-put-off-at";
const PUT_OFF_ON = "copy-put-off-on";

// An iPad calls itself a Mac.
export const isIphone = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

export function Advice(): JSX.Element | null {
  const path = currentPath();
  const sheet = heldMatch(path.slice("/matches/".length));
  if (isIphone() && !isInstalled() && ["/", "/new", "/group"].includes(path)) return <HomeScreen />;
  const atTheList = ["/", "/matches"].includes(path);
  if (isLastingRefused()) return atTheList ? <EveningReminder /> : null;
  const between = atTheList || path === "/new" || (sheet && !isInPlay(sheet));
  return between ? <CopyReminder /> : null;
}

const HomeScreen = (): JSX.Element => (
  <Notice id="home-screen" kind="warning">
    <h2>{_("First add Kanasta to the home screen")}</h2>
    <p>
      {_(
        "Tap Share, then “Add to Home Screen”, and open it from there. Safari may erase matches that are kept in a tab after a week.",
      )}
    </p>
    {phone.matches.size > 0 && (
      <p>
        {_("The home screen app starts empty: back up under Group here, and open the copy there.")}
      </p>
    )}
  </Notice>
);

function CopyReminder(): JSX.Element | null {
  const count = uncopied().length;
  const putOffAt = readLocal<number>(PUT_OFF_AT) ?? 0;
  if (count < putOffAt) writeLocal(PUT_OFF_AT, undefined);
  if (count < putOffAt + MATCHES_BETWEEN_REMINDERS) return null;
  return (
    <Reminder onPutOff={() => writeLocal(PUT_OFF_AT, count)}>
      <p>{onlyHere(count)}</p>
    </Reminder>
  );
}

/** For storage that may not last. A winner's screen makes the same offer itself. */
function EveningReminder(): JSX.Element | null {
  const copies = uncopied().flatMap((id) => heldMatch(id) ?? []);
  const over = copies.filter((copy) => !copy.deleted && !isInPlay(copy));
  const latest = over
    .map(({ started }) => eveningOf(started))
    .sort()
    .pop();
  const playing = copiesOn(tonight()).some(isInPlay);
  if (!latest || playing || readLocal(PUT_OFF_ON) === tonight()) return null;
  return (
    <Reminder evening={latest} onPutOff={() => writeLocal(PUT_OFF_ON, tonight())}>
      <p>{`${onlyHere(copies.length)} ${mayBeErased()}`}</p>
    </Reminder>
  );
}

const onlyHere = (count: number): string =>
  _("Matches that may be on this phone alone: %(count)s.", { count });

interface ReminderProps {
  /** One that can be shared instead. */
  evening?: string;
  onPutOff: () => void;
  children: ComponentChildren;
}

function Reminder({ evening, onPutOff, children }: ReminderProps): JSX.Element {
  const putOff = (): void => {
    onPutOff();
    phone.changed();
  };
  return (
    <Notice id="copy-reminder">
      {children}
      <Buttons>
        {evening && <ShareButton key="share" small subject={{ evening }} />}
        <BackUpButton key="back-up" small />
        <Button key="later" small kind="quiet" data-once onClick={putOff}>
          {_("Not now")}
        </Button>
      </Buttons>
    </Notice>
  );
}
