// The score sheet, which is also the winner's screen.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { recall } from "../../device/memory";
import { phone } from "../../device/store";
import type { Copy } from "../../ledger/copy";
import { draftKey } from "../entry/draft/draft";
import { comingDealer, isInPlay, recordOf, sheetOf } from "../../ledger/sheet";
import { dealOf } from "../../rules/deal";
import { ruleChanges } from "../../rules/house";
import { standing } from "../../rules/standings";
import { currentMatch } from "../checker/current-match";
import { NextRound } from "../evening/next-round";
import { Frame } from "../kit/frame";
import { go, href, sheetPath } from "../kit/navigation";
import { announced } from "../kit/notice";
import { dateAndTime, day } from "../kit/dates";
import type { MatchProps } from "../kit/route";
import { RuleChanges } from "../kit/rule-names";
import { guardTaps } from "../kit/taps";
import { _ } from "../kit/words";
import { Board, type SheetProps } from "./board";
import { Clashes } from "./clashes";
import { DeletedHands, Hands } from "./hands";
import { Notices } from "./notices";
import { Series } from "./series";
import { startRematch } from "./start-rematch";

// Rematch appears where Save was, and a surprised thumb is slow to stop.
const WINNING_TAP = 1000;

export function SheetScreen({ copy, writable }: MatchProps): JSX.Element {
  const result = standing(recordOf(copy));
  const { finished } = result;
  // After Save the new totals get a frame to themselves, so that they show at once on a slow phone.
  const [painted, setPainted] = useState(!announced(copy.id));
  useEffect(() => setPainted(true), []);
  useLayoutEffect(() => {
    if (finished && announced(copy.id)) guardTaps(WINNING_TAP);
  }, [finished, announced(copy.id)]);
  return (
    <Frame title={copy.players.join(", ")}>
      <div id="sheet">
        <Clashes copy={copy} writable={writable} />
        <Board copy={copy} result={result} writable={writable} />
        {painted && <BelowTheTotals copy={copy} result={result} writable={writable} />}
      </div>
    </Frame>
  );
}

function BelowTheTotals({ copy, result, writable }: SheetProps): JSX.Element {
  const { finished } = result;
  const path = sheetPath(copy);
  const tool = (ending: string, label: string): JSX.Element => (
    <a class="button" href={href(path + ending)}>
      {label}
    </a>
  );
  return (
    <>
      <Notices copy={copy} result={result} writable={writable} />
      {finished && writable && !copy.result && <NextRound copy={copy} />}
      {!copy.result && <Hands copy={copy} result={result} writable={writable} />}
      <DeletedHands copy={copy} writable={writable} />
      {finished && !copy.deleted && <Series copy={copy} />}
      {isInPlay(copy) && <NextDeal copy={copy} writable={writable} />}
      {copy.note && <p class="panel note">{copy.note}</p>}
      {Object.keys(ruleChanges(copy.rules)).length > 0 && (
        <section class="panel">
          <h2>{_("House rules in this match")}</h2>
          <RuleChanges rules={copy.rules} />
        </section>
      )}
      <nav class="tools" aria-label={_("This match")}>
        {!phone.pocket && tool("/invite", _("Add a phone"))}
        {!copy.result && [tool("/table", _("Table view")), tool("/story", _("Chart"))]}
        {tool("/share", _("Share"))}
        {writable && [tool("/players", _("Change a player")), tool("/edit", _("Match settings"))]}
      </nav>
      <p class="dateline">{(copy.result ? day : dateAndTime)(copy.started)}</p>
      {writable && <Dock copy={copy} finished={finished} />}
    </>
  );
}

function Dock({ copy, finished }: { copy: Copy; finished: boolean }): JSX.Element {
  const path = sheetPath(copy);
  if (copy.result)
    return (
      <div class="dock">
        <a class="button primary" href={href(`/results/${copy.id}/edit`)}>
          {_("Correct")}
        </a>
      </div>
    );
  if (!finished)
    return (
      <div class="dock">
        <a id="enter" class="button primary" data-entry href={href(`${path}/hands/new`)}>
          {recall(draftKey(copy.id)) !== undefined && "✎ "}
          {_("Enter hand %(number)s", { number: sheetOf(copy).hands.length + 1 })}
        </a>
      </div>
    );
  // Another phone may have begun a later match, with other partners too.
  const latest = currentMatch(copy);
  const rematch = (): unknown => (isInPlay(latest) ? go(sheetPath(latest)) : startRematch(copy));
  return (
    <div class="dock">
      <a class="button" href={href(`${path}/share`)}>
        {_("Show it off")}
      </a>
      <button class="button primary" data-once onClick={rematch}>
        {_("Rematch")}
      </button>
    </div>
  );
}

function NextDeal({ copy, writable }: { copy: Copy; writable: boolean }): JSX.Element {
  const deal = dealOf(comingDealer(copy), copy.players.length);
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
            <dd>{copy.players[seat]}</dd>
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
      {writable && (
        <a class="button" href={href(`${sheetPath(copy)}/deal`)}>
          {_("Change the dealer")}
        </a>
      )}
    </section>
  );
}
