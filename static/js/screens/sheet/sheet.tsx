// The score sheet, which is also the winner's screen.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { nextPaint } from "../../device/idle";
import { lossesIn } from "../../device/losses";
import type { Copy } from "../../ledger/copy";
import { comingDealer, isInPlay, recordOf, sheetOf } from "../../ledger/sheet";
import { dealOf } from "../../rules/deal";
import { ruleChanges } from "../../rules/house";
import { standing } from "../../rules/standings";
import { dateAndTime, day } from "../../ui/dates";
import { Frame } from "../../ui/frame";
import { DeletedHands, Hands, type SheetProps } from "../../ui/hands";
import { nameOf } from "../../ui/names";
import { currentStep, href, sheetPath } from "../../ui/navigation";
import { announced } from "../../ui/notice";
import { Overruled } from "../../ui/overruled";
import { summary } from "../../ui/played";
import type { MatchProps } from "../../ui/route";
import { RuleChanges } from "../../ui/rule-names";
import { guardTaps } from "../../ui/taps";
import { twoSeatsWarning } from "../../ui/two-seats";
import { _ } from "../../ui/words";
import { Board } from "./board";
import { Clashes } from "./clashes";
import { LastRules } from "./last-rules";
import { More } from "./more";
import { Notices } from "./notices";
import { Series } from "./series";
import { UnsavedHands } from "./unsaved";
import { Rematch, WinnersChoices } from "./winner";

// Rematch appears where Save was, and a surprised thumb is slow to stop.
const WINNING_TAP = 1000;

export function SheetScreen({ copy, writable }: MatchProps): JSX.Element {
  const result = standing(recordOf(copy));
  const { finished } = result;
  // After Save the new totals get a frame to themselves, so that they show at once on a slow phone.
  const [painted, setPainted] = useState(!announced(copy.id));
  useLayoutEffect(() => void nextPaint().then(() => setPainted(true)), []);
  // After a change, or the loss of one, the top comes into view, wherever the sheet was scrolled to.
  const losses = lossesIn(copy).length;
  useEffect(() => {
    if (announced(copy.id) ?? losses) scrollTo(0, 0);
  }, [announced(copy.id), losses, currentStep()]);
  useLayoutEffect(() => {
    if (finished && announced(copy.id)) guardTaps(WINNING_TAP);
  }, [finished, announced(copy.id)]);
  return (
    <Frame title={_("Score sheet")}>
      <div id="sheet">
        <Overruled copy={copy} />
        <Clashes copy={copy} writable={writable} />
        <Board copy={copy} result={result} writable={writable} />
        {painted && <BelowTheTotals copy={copy} result={result} writable={writable} />}
      </div>
    </Frame>
  );
}

function BelowTheTotals({ copy, result, writable }: SheetProps): JSX.Element {
  const { finished } = result;
  const twoSeats = twoSeatsWarning(summary(copy));
  return (
    <>
      {twoSeats && <p class="notice warning">{twoSeats}</p>}
      <Notices copy={copy} result={result} writable={writable} />
      {writable && <LastRules copy={copy} />}
      {writable && <UnsavedHands copy={copy} />}
      {finished && !copy.deleted && <WinnersChoices copy={copy} writable={writable} />}
      {!copy.result && <Hands copy={copy} result={result} writable={writable} />}
      <DeletedHands copy={copy} writable={writable} />
      {finished && !copy.deleted && <Series copy={copy} />}
      {isInPlay(copy) && <NextDeal copy={copy} />}
      {copy.note && <p class="panel note">{copy.note}</p>}
      {Object.keys(ruleChanges(copy.rules)).length > 0 && (
        <section class="panel">
          <h2>{_("House rules in this match")}</h2>
          <RuleChanges rules={copy.rules} />
        </section>
      )}
      <p class="dateline">{(copy.result ? day : dateAndTime)(copy.started)}</p>
      <div class="dock">
        <More copy={copy} result={result} writable={writable} />
        {writable && <NextStep copy={copy} finished={finished} />}
      </div>
    </>
  );
}

function NextStep({ copy, finished }: { copy: Copy; finished: boolean }): JSX.Element {
  if (copy.result)
    return (
      <a key="correct" class="button primary" href={href(`/results/${copy.id}/edit`)}>
        {_("Correct")}
      </a>
    );
  if (finished) return <Rematch copy={copy} />;
  return (
    <a
      key="enter"
      id="enter"
      class="button primary"
      data-entry
      href={href(`${sheetPath(copy)}/hands/new`)}
    >
      {_("Enter hand %(number)s", { number: sheetOf(copy).hands.length + 1 })}
    </a>
  );
}

function NextDeal({ copy }: { copy: Copy }): JSX.Element {
  const deal = dealOf(comingDealer(copy), copy.seated.length);
  const [first, second] = deal.fiys;
  const roles = [
    [_("Cuts"), deal.cutter],
    [_("Deals"), deal.dealer],
    [_("Cuts for trump"), deal.trump_cutter],
    [_("Starts"), deal.starter],
  ] as const;
  return (
    <section class="panel deal">
      <h2>{_("The next deal")}</h2>
      <dl>
        {roles.map(([role, seat]) => (
          <div>
            <dt>{role}</dt>
            <dd>{nameOf(copy.seated[seat])}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        {first === second
          ? _("%(hand)s cards each, and as many for each fiy.", { hand: deal.hand_size })
          : _("%(hand)s cards each, %(first)s for the first fiy and %(second)s for the second.", {
              hand: deal.hand_size,
              first,
              second,
            })}
      </p>
    </section>
  );
}
