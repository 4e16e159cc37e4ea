// The toast about the change that this phone has just made, with its Undo.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Copy, editsOf } from "../../ledger/copy";
import { keepDeal } from "../../ledger/edits";
import { playOf, same } from "../../ledger/order";
import { isInPlay, sheetOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { raisedBy } from "../../rules/standings";
import { change } from "../../ui/change-match";
import { focusNext } from "../../ui/focus";
import type { SheetProps } from "../../ui/hands";
import { namesOf, shortOf } from "../../ui/names";
import { announce, announced } from "../../ui/notice";
import { Toast } from "../../ui/parts/toast";
import { joinNames, opensWith } from "../../ui/phrases";
import { unlessRefused } from "../../ui/refusals";
import { _ } from "../../ui/words";
import * as css from "./latest-change.module.css";

const figuresOf = (copy: Copy): string[] => sheetOf(copy).hands.map(({ sides }) => playOf(sides));

const isShown = (copy: Copy, id: string): boolean =>
  sheetOf(copy).hands.some((hand) => hand.id === id);

const stateOf = (copy: Copy): unknown => [
  figuresOf(copy),
  editsOf(copy, "players"),
  copy.seated,
  copy.stints,
];

/** Goes once another phone changes the hands or the seats, so that Undo never undoes its work. */
export function LatestChange({ copy, result }: SheetProps): JSX.Element | null {
  const latest = announced(copy.id);
  // The control that made the change has gone, and this stands in its place.
  useEffect(() => document.getElementById("latest")?.focus({ preventScroll: true }), [latest]);
  if (!latest?.after) return null;
  const { text, undo, before, after } = latest;
  if (!same(stateOf(after), stateOf(copy))) return null;
  const takeBack = async (): Promise<void> => {
    announce();
    await unlessRefused(() => undo?.());
    const back = before && sheetOf(before).hands.find(({ id }) => !isShown(after, id));
    focusNext(back ? `[data-hand="${back.id}"]` : ".dock .primary");
  };
  // On a long sheet the hand itself may be out of sight.
  const earlier = before ? figuresOf(before) : [];
  const changed = figuresOf(copy).findIndex((play, index) => play !== earlier[index]);
  const saved = before && earlier.length <= result.hands.length && changed >= 0;
  const shares = teams(copy.seated.length).map(
    ([seat]) => saved && formatPoints(result.hands[changed].scores[seat], true),
  );
  const scores = saved && before.turned === copy.turned ? ` (${shares.join(" / ")})` : "";
  const raised = saved && isInPlay(copy) ? raisedBy(result.hands[changed], copy.rules) : [];
  const reordered = before && earlier.length !== result.hands.length;
  return (
    <>
      {reordered && <MovedDeal copy={copy} before={before} />}
      <Toast id="latest" tabIndex={-1} action={undo && { label: _("Undo"), onClick: takeBack }}>
        {text + scores}
        {raised.length > 0 && <small class={css.raised}> {raisedText(copy, raised)}</small>}
      </Toast>
    </>
  );
}

function raisedText({ seated, rules }: Copy, raised: number[]): string {
  const facts = { line: rules.raised_above, opens: opensWith(rules.raised_opening) };
  if (raised.length > 2) return _("Everyone passed %(line)s: %(opens)s.", facts);
  const names = joinNames(raised, shortOf(namesOf(seated)));
  return _("%(names)s passed %(line)s: %(opens)s.", { names, ...facts });
}

function MovedDeal({ copy, before }: { copy: Copy; before: Copy }): JSX.Element | null {
  if (same(keepDeal(copy, before), copy)) return null;
  const keep = (): Promise<boolean> =>
    change(copy, (now) => keepDeal(now, before), _("The dealers are as they were."));
  return (
    <Toast action={{ label: _("Keep the deal"), onClick: keep }}>
      {_("This moves the deal: the later hands now show other dealers.")}
    </Toast>
  );
}
