// The keys on screen, and those of a real keyboard.
import { Delete } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { activeField, press } from "../../ui/draft/taps";
import { Button } from "../../ui/parts/button";
import { classes } from "../../ui/parts/classes";
import { isModalOpen } from "../../ui/parts/modal";
import { _ } from "../../ui/words";
import * as css from "./keys.module.css";
import type { DraftEditor } from "./use-draft";
import type { View } from "./view";

/** The benchmark finds it by `key-save`, as it does the release's. */
export const SaveKey = ({ disabled = false }: { disabled?: boolean }): JSX.Element => (
  <Button
    kind="main"
    type="submit"
    class={classes(css.save, "key-save")}
    data-once
    disabled={disabled}
  >
    {_("Save")}
  </Button>
);

export function Keys({ view }: { view: View }): JSX.Element {
  const { draft, change, parts } = view;
  const active = activeField(draft);
  const signed = active?.endsWith("score");
  // A side's score is whole or a half. Only three players' own shares come in quarters.
  const quarters = parts.length === 3;
  const key = (sign: string, area?: string): JSX.Element => (
    <button
      type="button"
      key={sign}
      class={classes(css.key, !/\d/.test(sign) && css.soft)}
      style={{ gridArea: area }}
      data-key={sign}
      aria-label={area === "erase" ? _("Erase") : undefined}
      disabled={!active}
      onClick={() => change((now) => press(now, sign))}
    >
      {area === "erase" ? <Delete size={24} /> : sign}
    </button>
  );

  return (
    <div
      class={classes(css.keys, quarters ? css.quarters : signed ? css.signed : css.digits)}
      data-surface="paper"
      data-keys
    >
      {[..."123456789"].map((digit) => key(digit))}
      {key("0", "zero")}
      {key("½", "half")}
      {key("+", "plus")}
      {quarters && [key("¼", "quarter"), key("¾", "quarters")]}
      {key("Backspace", "erase")}
      {signed && key("−", "minus")}
      <SaveKey key="save" />
    </div>
  );
}

/** Typing goes to the active field, wherever the focus is. */
export function useKeyboard({ draft, change }: DraftEditor, listening: boolean): void {
  function hear(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!listening || isModalOpen() || event.ctrlKey || event.metaKey) return;
    const inField = target instanceof HTMLInputElement;
    if (inField && /^(Arrow|Home|End)/.test(key)) change((now) => ({ ...now, restart: undefined }));
    const midText = inField && (target.selectionStart ?? 0) < target.value.length;
    const inPlace = midText && (draft().restart !== "" || key === "Backspace");
    if (inPlace || !/^([\d.,+¼½¾−-]|Backspace)$/.test(key)) return;
    event.preventDefault();
    change((now) => press(now, key));
    document.querySelector<HTMLElement>("#pad [data-active] input")?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, [listening]);
}
