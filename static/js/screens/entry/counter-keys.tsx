// The counter's keys, and the line above them that says what to tap next.
import { Delete, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { JOKER } from "../../rules/cards";
import { HIGH_ACE, RANKS, SHORTEST_MELD } from "../../rules/values";
import {
  answerMeld,
  countedPart,
  countsHand,
  leftOf,
  meldsOf,
  openQuestion,
  pressPlace,
  pressSize,
  pressWild,
  removeMeld,
  setLeft,
} from "../../ui/draft/counter";
import type { Draft } from "../../ui/draft/draft";
import { isUnopened } from "../../ui/draft/fields";
import { type CountedMeld, RANK_COPIES, rankAt } from "../../ui/draft/melds";
import { classes } from "../../ui/parts/classes";
import { guardTaps } from "../../ui/taps";
import { _ } from "../../ui/words";
import { SaveKey } from "./keys";
import * as css from "./keys.module.css";
import { answersTo, questionText } from "./questions";
import type { View } from "./view";

const lastMeld = (draft: Draft): CountedMeld | undefined =>
  meldsOf(draft, countedPart(draft)).slice(-1)[0];

export function counterPrompt(draft: Draft): string {
  const { first, wild } = draft.step ?? {};
  if (openQuestion(draft, countedPart(draft))) return "";
  if (countsHand(draft)) return _("Tap each card that is left in hand.");
  if (wild) return _("Which card does the wild stand for?");
  if (first)
    return _("%(rank)s: tap the run's highest card, or the set's length, wild included.", {
      rank: rankAt(first),
    });
  return _("Tap a run's lowest card, or a set's rank. Then ★ if it has a wild.");
}

/** The place that a rank's key means just now, if it can be tapped. An ace has two. */
function placeOf(draft: Draft, low: number): number | undefined {
  const { first, wild } = draft.step ?? {};
  const run = wild && lastMeld(draft);
  const [from, to] = run
    ? [run.first, run.first + run.size - 1]
    : [first ? first + SHORTEST_MELD - 1 : 1, HIGH_ACE];
  const within = (reach: number): number | undefined =>
    [low, low + RANKS.length].find(
      (at) => at >= from - reach && at <= Math.min(to + reach, HIGH_ACE),
    );
  return within(0) ?? (run ? within(1) : undefined);
}

export function CounterKeys({ view }: { view: View }): JSX.Element {
  const { draft, change, trump } = view;
  const { step } = draft;
  const part = countedPart(draft);
  const quiet = isUnopened(draft.fields, part);
  const [meld, left, inHand] = [lastMeld(draft), leftOf(draft, part), countsHand(draft)];
  const asked = openQuestion(draft, part);
  useLayoutEffect(() => void (asked && guardTaps()), [asked?.question, asked?.at]);
  const key = (
    name: string,
    face: ComponentChildren,
    tap: (now: Draft) => Draft,
    more = {},
  ): JSX.Element => (
    <button
      key={name}
      type="button"
      class={css.key}
      disabled={quiet}
      onClick={() => change(tap)}
      {...more}
    >
      {face}
    </button>
  );

  if (asked)
    return (
      <div
        key="question"
        class={classes(css.keys, css.question)}
        data-surface="paper"
        data-keys
        data-once
      >
        <p role="alert">{questionText(asked, trump)}</p>
        {answersTo(asked.question).map(([label, answer]) =>
          key(label, label, (now) => answerMeld(now, asked.at, asked.question, answer), {
            "data-answer": `${answer}`,
          }),
        )}
      </div>
    );

  function rankKey(rank: string, index: number): JSX.Element {
    const place = placeOf(draft, index + 1);
    const joker = rank === JOKER;
    const tap = (now: Draft): Draft => {
      if (inHand) return setLeft(now, [...leftOf(now, part), rank]);
      return joker ? pressWild(now) : pressPlace(now, place ?? 0);
    };
    if (joker && step)
      return key("cancel", <X size={22} />, (now) => ({ ...now, step: undefined }), {
        class: classes(css.key, css.soft),
        "aria-label": _("Cancel"),
      });
    return key(rank, joker ? "★" : rank, tap, {
      "data-rank": rank,
      "aria-label": joker ? _("Joker") : undefined,
      "aria-current": step?.first === index + 1 || undefined,
      // Twice, the ace would make a run of fourteen and the star would take its wild out again.
      "data-once": (!inHand && (joker || !index)) || undefined,
      disabled: quiet || (!inHand && !(joker ? meld : place)),
    });
  }

  const erase = (now: Draft): Draft =>
    inHand ? setLeft(now, left.slice(0, -1)) : removeMeld(now, meldsOf(now, part).length - 1);

  const sizes = Array.from({ length: RANK_COPIES - 1 }, (_, index) => SHORTEST_MELD + index);
  return (
    <div key="ranks" class={classes(css.keys, css.ranks)} data-surface="paper" data-keys>
      {[...RANKS, JOKER].map(rankKey)}
      <div class={css.lastRow} data-once>
        {step?.first
          ? sizes.map((size) =>
              key(`×${size}`, `×${size}`, (now) => pressSize(now, size, trump), {
                "data-size": size,
              }),
            )
          : [
              key("erase", <Delete size={24} />, erase, {
                class: classes(css.key, css.soft),
                "aria-label": _("Erase"),
                disabled: quiet || !(inHand ? left.length : meld),
              }),
              <SaveKey key="save" disabled={Boolean(step)} />,
            ]}
      </div>
    </div>
  );
}
