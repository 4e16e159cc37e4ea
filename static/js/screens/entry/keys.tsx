// The keys on screen, and those of a real keyboard.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { cancelCounter, openCounter } from "./draft/counter";
import { spanOf } from "./draft/fields";
import { activeField, press } from "./draft/taps";
import { isAsking } from "../kit/ask";
import { _ } from "../kit/words";
import type { DraftEditor } from "./use-draft";
import type { View } from "./view";

export function Keys({ view }: { view: View }): JSX.Element {
  const { draft, change, parts, sides, players } = view;
  const { counter } = draft;
  const active = activeField(draft);
  const side = sides[parts.findIndex(({ name }) => active === `${name}-score`)];
  const coarse = side && spanOf("score", side, players.length).step >= 1 / 2;
  const key = (sign: string, area = "", disabled = false): JSX.Element => (
    <button
      type="button"
      key={sign}
      class={area && `key-${area}`}
      data-key={sign}
      aria-label={area === "erase" ? _("Erase") : undefined}
      disabled={disabled || !active}
      onClick={() => change((now) => press(now, sign))}
    >
      {area === "erase" ? "⌫" : sign}
    </button>
  );
  return (
    <div class={side ? "keys signed" : "keys"}>
      {[..."123456789"].map((digit) => key(digit))}
      {key("0", "zero")}
      {key("½", "half", Boolean(counter))}
      {key("+", "plus")}
      {side && [key("¼", "quarter", coarse), key("¾", "quarters", coarse), key("−", "minus")]}
      {key("Backspace", "erase")}
      {!side && (
        <button
          type="button"
          class="key-count"
          data-once
          disabled={!active}
          onClick={() =>
            change((now) => (counter ? cancelCounter(now) : openCounter(now, active ?? "")))
          }
        >
          {counter ? _("Cancel") : _("Count cards")}
        </button>
      )}
      <button class="key-save" data-once>
        {counter ? _("Done") : _("Save")}
      </button>
    </div>
  );
}

/** Typing goes to the active field, wherever the focus is. */
export function useKeyboard({ draft, change }: DraftEditor, listening: boolean): void {
  function hear(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!listening || isAsking() || event.ctrlKey || event.metaKey) return;
    if (key === "Escape") change(cancelCounter);
    const inField = target instanceof HTMLInputElement;
    if (inField && /^(Arrow|Home|End)/.test(key)) change((now) => ({ ...now, restart: undefined }));
    const midText = inField && (target.selectionStart ?? 0) < target.value.length;
    const inPlace = midText && (draft().restart !== "" || key === "Backspace");
    if (inPlace || !/^([\d.,+¼½¾−-]|Backspace)$/.test(key)) return;
    event.preventDefault();
    change((now) => press(now, key));
    document.querySelector<HTMLElement>("#pad .active input")?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, [listening]);
}
