// The keys on screen, and those of a real keyboard.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isAsking } from "../../ui/ask";
import { countAt } from "../../ui/draft/counter";
import { activeField, press } from "../../ui/draft/taps";
import { _ } from "../../ui/words";
import { type DraftEditor, preferCounting } from "./use-draft";
import type { View } from "./view";

export function Keys({ view }: { view: View }): JSX.Element {
  const { draft, change, parts } = view;
  const active = activeField(draft);
  const signed = active?.endsWith("score");
  // A side's score is whole or a half. Only three players' own shares come in quarters.
  const quarters = parts.length === 3;
  const key = (sign: string, area = ""): JSX.Element => (
    <button
      type="button"
      key={sign}
      class={area && `key-${area}`}
      data-key={sign}
      aria-label={area === "erase" ? _("Erase") : undefined}
      disabled={!active}
      onClick={() => change((now) => press(now, sign))}
    >
      {area === "erase" ? "⌫" : sign}
    </button>
  );

  function count(): void {
    preferCounting(true);
    change((now) => countAt(now, active));
  }

  return (
    <div class={quarters ? "keys quarters" : "keys"}>
      {[..."123456789"].map((digit) => key(digit))}
      {key("0", "zero")}
      {key("½", "half")}
      {key("+", "plus")}
      {quarters && [key("¼", "quarter"), key("¾", "quarters")]}
      {key("Backspace", "erase")}
      {signed ? (
        key("−", "minus")
      ) : (
        <button
          key="count"
          type="button"
          class="key-count"
          data-once
          disabled={!active}
          onClick={count}
        >
          {_("Count cards")}
        </button>
      )}
      <button class="key-save" data-once>
        {_("Save")}
      </button>
    </div>
  );
}

/** Typing goes to the active field, wherever the focus is. */
export function useKeyboard({ draft, change }: DraftEditor, listening: boolean): void {
  function hear(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!listening || isAsking() || event.ctrlKey || event.metaKey) return;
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
