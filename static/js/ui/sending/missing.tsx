// Saying which evenings this phone lacks, and asking a friend for them.
import type { JSX } from "preact";
import { periodsToAskFor, waiveGaps } from "../../device/missing";
import { storedMatches } from "../../device/store";
import { openGroup, phone } from "../../device/phone";
import { isEvening, requestFor } from "../../formats/holdings";
import { linkOf } from "../../formats/packing";
import type { Copy } from "../../ledger/copy";
import { day, longMonth } from "../dates";
import { Button } from "../parts/button";
import { Notice } from "../parts/notice";
import { _ } from "../words";
import { messageOf } from "./message";
import { type Outcome, SendButton, sendText } from "./outcome";

const MOST_NAMED = 12;

function nameOfPeriod(period: string): string {
  if (isEvening(period)) return day(period);
  return period.includes("-") ? longMonth(`${period}-01`) : period;
}

/** `periods` has the oldest first. Of many, the latest are named. */
export function periodNames(periods: string[]): string {
  const names = periods.slice(-MOST_NAMED).map(nameOfPeriod);
  return (periods.length > MOST_NAMED ? ["…", ...names] : names).join(", ");
}

function askFor(periods: string[], held: Copy[]): Promise<Outcome | undefined> {
  const payload = linkOf(openGroup(), { copies: [] }, { request: requestFor(held, periods) });
  const lines = [_("My phone lacks some matches"), periodNames(periods)];
  const message = messageOf(lines, payload, _("If you have them, tap to send them:"));
  // A request that is too long for a chat asks for the later half first.
  return message ? sendText(message, []) : askFor(periods.slice(periods.length / 2), held);
}

interface GapProps {
  periods: string[];
  held: Copy[];
  onWaive?: () => void;
}

export function Gap({ periods, held, onWaive }: GapProps): JSX.Element | null {
  if (!periods.length) return null;
  return (
    <Notice kind="warning">
      <p data-missing>
        {_("This phone lacks matches or corrections from: %(dates)s", {
          dates: periodNames(periods),
        })}
      </p>
      {phone.group?.can_write && (
        <SendButton
          label={_("Ask for them")}
          act="ask-missing"
          send={() => askFor(periods, held)}
        />
      )}
      {onWaive && (
        <Button kind="quiet" data-once onClick={onWaive}>
          {_("Do without them")}
        </Button>
      )}
    </Notice>
  );
}

/** Goes above any standings. */
export const Missing = (): JSX.Element => (
  <Gap periods={periodsToAskFor()} held={storedMatches()} onWaive={waiveGaps} />
);
