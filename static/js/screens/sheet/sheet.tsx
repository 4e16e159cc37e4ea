// The score sheet, which is also the winner's screen.
import { Maximize, UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { nextPaint } from "../../device/idle";
import { lossesIn } from "../../device/losses";
import { creditedPlayers, recordOf } from "../../ledger/sheet";
import { eveningOf } from "../../ledger/time";
import { standing } from "../../rules/standings";
import { day } from "../../ui/dates";
import { Frame } from "../../ui/frame";
import type { SheetProps } from "../../ui/hands";
import { namesOf } from "../../ui/names";
import { currentStep, href, sheetPath } from "../../ui/navigation";
import { announced } from "../../ui/notice";
import { Overruled } from "../../ui/overruled";
import { Button, IconButton } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { sideTotals } from "../../ui/phrases";
import type { MatchProps } from "../../ui/route";
import { guardTaps } from "../../ui/taps";
import { canInvite, openInvite } from "../../ui/sending/ways-out";
import { OfferToSend } from "../../ui/sending/offers";
import { _ } from "../../ui/words";
import { Board } from "./board";
import { Brag } from "./brag";
import { Clashes } from "./clashes";
import { LastRules } from "./last-rules";
import { LatestChange } from "./latest-change";
import { More } from "./more";
import { Notices } from "./notices";
import { Paper } from "./paper";
import { seriesLines } from "./series";
import * as css from "./sheet.module.css";
import { TwosMoment } from "./twos";
import { UnsavedHands } from "./unsaved";
import { Victory } from "./victory";
import { WinnersChoices } from "./winner";

// Rematch appears where Save was, and a surprised thumb is slow to stop.
const WINNING_TAP = 1000;

/** Until `painted`, only the totals are drawn. */
type Props = SheetProps & { painted: boolean };

export function SheetScreen({ copy, writable }: MatchProps): JSX.Element {
  const result = standing(recordOf(copy));
  const { finished } = result;
  // After Save the new totals get a frame to themselves, so that they show at once on a slow phone.
  const [painted, setPainted] = useState(!announced(copy.id));
  useLayoutEffect(() => void nextPaint().then(() => setPainted(true)), []);
  // After a change, or the loss of one, the top comes into view, wherever the sheet was scrolled to.
  const losses = lossesIn(copy).length;
  useEffect(() => {
    if (!announced(copy.id) && !losses) return;
    scrollTo(0, 0);
    document.querySelector("main")?.scrollTo(0, 0);
  }, [announced(copy.id), losses, currentStep()]);
  useLayoutEffect(() => {
    if (finished && announced(copy.id)) guardTaps(WINNING_TAP);
  }, [finished, announced(copy.id)]);
  const totals = sideTotals(namesOf(creditedPlayers(copy)), result.totals);
  const Screen = finished ? Finished : Playing;
  return (
    <div
      id="sheet"
      class={classes(finished ? css.finished : css.playing, !writable && css.watched)}
      aria-busy={!painted}
    >
      <Screen copy={copy} result={result} writable={writable} painted={painted} />
      <p id="announcer" class={`unseen ${css.announcer}`} role="status">
        {totals.join(" ")}
      </p>
      {painted && <TwosMoment copy={copy} />}
    </div>
  );
}

function Playing({ painted, ...sheet }: Props): JSX.Element {
  const { copy, result, writable } = sheet;
  const path = sheetPath(copy);
  const [title = _("Score sheet"), subtitle] = painted ? seriesLines(copy) : [""];
  const enter = writable && (
    <Button kind="main" id="enter" data-entry href={href(`${path}/hands/new`)}>
      {_("Enter hand %(number)s", { number: result.hands.length + 1 })}
    </Button>
  );
  const actions = (
    <>
      <IconButton icon={Maximize} label={_("Table view")} href={href(`${path}/table`)} />
      <More {...sheet} />
    </>
  );
  return (
    <Frame
      title={title}
      subtitle={subtitle}
      surface="paper"
      tabs={false}
      actions={painted && actions}
      band={<Board {...sheet} />}
      toast={painted && writable && <LatestChange {...sheet} />}
      dock={painted && enter}
    >
      {painted && <Disputes {...sheet} />}
      {painted && <Reminders {...sheet} />}
      {painted && <Paper {...sheet} />}
    </Frame>
  );
}

function Finished({ painted, ...sheet }: Props): JSX.Element {
  const { copy, result, writable } = sheet;
  const counts = painted && !copy.deleted;
  const series = counts ? seriesLines(copy).join(" · ") : "";
  const actions = (
    <>
      {canInvite(copy, writable) && (
        <IconButton icon={UserPlus} label={_("Invite")} onClick={() => openInvite(copy)} />
      )}
      <More {...sheet} />
    </>
  );
  return (
    <Frame
      title={day(eveningOf(copy.started))}
      surface="felt"
      wide
      tabs={false}
      actions={painted && actions}
      toast={painted && writable && <LatestChange {...sheet} />}
      dock={counts && <WinnersChoices copy={copy} writable={writable} />}
    >
      <Disputes {...sheet} />
      <div class={css.columns}>
        <div class={css.podium}>
          {painted && <Reminders {...sheet} />}
          <Victory key="victory" copy={copy} result={result} />
          {counts && <Brag copy={copy} />}
          {series && (
            <p class={css.series} data-series>
              {series}
            </p>
          )}
          {counts && !copy.result && <OfferToSend copy={copy} />}
        </div>
        {painted && <Paper {...sheet} />}
      </div>
    </Frame>
  );
}

const Disputes = ({ copy, writable }: SheetProps): JSX.Element => (
  <>
    <Overruled copy={copy} />
    <Clashes copy={copy} writable={writable} />
  </>
);

const Reminders = ({ copy, result, writable }: SheetProps): JSX.Element => (
  <>
    <Notices copy={copy} result={result} writable={writable} />
    {writable && <LastRules copy={copy} />}
    {writable && <UnsavedHands copy={copy} />}
  </>
);
