// What the sheet has to say between the totals and the hands.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { heldMatch, isHeldUp, phone } from "../../device/store";
import { type Copy, edited, editsOf } from "../../ledger/copy";
import { keepDeal, setDeleted } from "../../ledger/edits";
import { playOf, same } from "../../ledger/order";
import { sheetOf } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import { raisedBy } from "../../rules/standings";
import { change, type Edit } from "../../ui/change-match";
import { focusNext } from "../../ui/focus";
import type { SheetProps } from "../../ui/hands";
import { namesOf } from "../../ui/names";
import { href, sheetPath } from "../../ui/navigation";
import { announce, announced } from "../../ui/notice";
import { joinNames, opensWith } from "../../ui/phrases";
import { unlessRefused } from "../../ui/refusals";
import { _ } from "../../ui/words";
import { movedOn } from "./start-rematch";

const NEXT_STEP = ".dock .primary";

const notice = (
  kind: string,
  text: string,
  label?: string | false,
  act?: () => unknown,
): JSX.Element => (
  <div key={label || kind} class={`notice ${kind}`}>
    <p>{text}</p>
    {label && (
      <button class="button" data-once onClick={act}>
        {label}
      </button>
    )}
  </div>
);

export function Notices({ copy, result, writable }: SheetProps): JSX.Element {
  const apply = (edit: Edit) => async () => {
    await change(copy, edit);
    focusNext(NEXT_STEP);
  };
  const refusal = phone.matches.get(copy.id)?.refusal;
  const [last] = result.hands.slice(-1);
  const playing = !result.finished && !copy.abandoned;
  const raised = playing && result.hands.length ? raisedBy(last, copy.rules) : [];
  return (
    <>
      {refusal &&
        notice(
          "error",
          _("This match stays on this phone. The server says: %(reason)s", { reason: refusal }),
        )}
      {!refusal &&
        phone.link !== "down" &&
        isHeldUp(copy.id) &&
        notice("warning", _("Not sent yet"))}
      {copy.deleted
        ? notice(
            "warning",
            _("This match is deleted. It counts for nothing."),
            phone.group?.can_write && _("Restore"),
            apply((now) => setDeleted(now, false)),
          )
        : copy.abandoned &&
          !result.finished &&
          notice(
            "warning",
            _("This match was abandoned."),
            writable && _("Play on"),
            apply((now) => edited(now, { abandoned: false })),
          )}
      {writable && <LatestChange copy={copy} result={result} />}
      {raised.length > 0 &&
        notice(
          "warning",
          _("%(names)s passed %(line)s: %(opens)s.", {
            names: joinNames(raised, namesOf(copy.seated)),
            line: copy.rules.raised_above,
            opens: opensWith(copy.rules.raised_opening),
          }),
        )}
      {copy.rematch &&
        heldMatch(copy.rematch)?.deleted === false &&
        !(writable && result.finished && movedOn(copy)) && (
          <p class="notice">
            <a href={href(sheetPath({ id: copy.rematch }))}>{_("Go to the rematch")}</a>
          </p>
        )}
    </>
  );
}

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
function LatestChange({ copy, result }: Omit<SheetProps, "writable">): JSX.Element | null {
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
    focusNext(back ? `[data-hand="${back.id}"]` : NEXT_STEP);
  };
  // On a long sheet the hand itself is out of sight.
  const earlier = before ? figuresOf(before) : [];
  const changed = figuresOf(copy).findIndex((play, index) => play !== earlier[index]);
  const saved = before && earlier.length <= result.hands.length && changed >= 0;
  const shares = teams(copy.seated.length).map(
    ([seat]) => saved && formatPoints(result.hands[changed].scores[seat], true),
  );
  const scores = saved && before.turned === copy.turned ? ` (${shares.join(" / ")})` : "";
  const reordered = before && figuresOf(before).length !== figuresOf(copy).length;
  return (
    <div id="latest" role="status" tabIndex={-1}>
      {notice("latest", text + scores, undo && _("Undo"), takeBack)}
      {reordered &&
        !same(keepDeal(copy, before), copy) &&
        notice(
          "warning",
          _("This moves the deal: the later hands now show other dealers."),
          _("Keep the deal"),
          () => change(copy, (now) => keepDeal(now, before), _("The dealers are as they were.")),
        )}
    </div>
  );
}
