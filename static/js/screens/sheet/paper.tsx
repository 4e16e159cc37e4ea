// The paper beside the felt: the hands, and what else is written about the match.
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Copy } from "../../ledger/copy";
import { comingDealer, isInPlay } from "../../ledger/sheet";
import { dealOf } from "../../rules/deal";
import { ruleChanges } from "../../rules/house";
import { whenPlayed } from "../../ui/dates";
import { DeletedHands, Hands, type SheetProps } from "../../ui/hands";
import { RuleChanges } from "../../ui/rule-names";
import { _ } from "../../ui/words";
import * as css from "./sheet.module.css";

export function Paper({ copy, result, writable }: SheetProps): JSX.Element {
  const paper = useRef<HTMLElement>(null);
  const count = result.hands.length;
  // A toast or a notice takes room from the paper, so the newest row is found again.
  useLayoutEffect(() => {
    const box = paper.current;
    const newest = box?.querySelector<HTMLElement>("[data-newest]");
    if (!box || !newest) return;
    const observer = new ResizeObserver(() => {
      box.scrollTop += newest.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [count]);
  return (
    <section
      id="paper"
      ref={paper}
      class={css.paper}
      data-surface="paper"
      aria-label={_("Score sheet")}
      tabIndex={0}
    >
      {!copy.result && <Hands copy={copy} result={result} writable={writable} />}
      <div class={css.remarks}>
        {!count && isInPlay(copy) && <p class={css.aside}>{cardsToDeal(copy)}</p>}
        <DeletedHands copy={copy} writable={writable} />
        {copy.note && <p class="note">{copy.note}</p>}
        {Object.keys(ruleChanges(copy.rules)).length > 0 && (
          <section class={css.rules}>
            <h2>
              <BookOpen size={18} />
              {_("House rules in this match")}
            </h2>
            <RuleChanges rules={copy.rules} />
          </section>
        )}
        <p class="dateline">{whenPlayed(copy)}</p>
      </div>
    </section>
  );
}

function cardsToDeal(copy: Copy): string {
  const { hand_size: hand, fiys } = dealOf(comingDealer(copy), copy.seated.length);
  const [first, second] = fiys;
  return first === second
    ? _("%(hand)s cards each, and as many for each fiy.", { hand })
    : _("%(hand)s cards each, %(first)s for the first fiy and %(second)s for the second.", {
        hand,
        first,
        second,
      });
}
