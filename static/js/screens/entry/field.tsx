import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "./draft/draft";
import { setTyped } from "./draft/taps";
import type { View } from "./view";

const SIGNS: Partial<Record<string, string>> = { table: "+", hand: "−" };

interface Props {
  view: View;
  name: string;
  label: string;
  text: string;
  active: boolean;
  invalid: boolean;
  disabled?: boolean;
  choose: (draft: Draft) => Draft;
}

/** A number that the screen's keys or a real keyboard type. The phone's own keyboard stays away. */
export function Field({
  view,
  name,
  label,
  text,
  active,
  invalid,
  disabled,
  choose,
}: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const { change, draft } = view;

  useLayoutEffect(() => {
    const field = input.current;
    if (field && field !== document.activeElement) field.scrollLeft = field.scrollWidth;
  }, [text]);

  // The focus follows the keys, unless it is on a button for the sake of a keyboard.
  useLayoutEffect(() => {
    if (active && !document.activeElement?.matches("button"))
      input.current?.focus({ preventScroll: true });
  }, [active]);

  const fresh = active && text && draft.restart === "";
  return (
    <label class={`points${active ? " active" : ""}${fresh ? " fresh" : ""}`}>
      <span>{label}</span>
      {SIGNS[name] && text.length < 4 && <i aria-hidden="true">{SIGNS[name]}</i>}
      <input
        ref={input}
        data-field={name}
        inputMode="none"
        autocomplete="off"
        placeholder={name === "score" ? "" : "0"}
        value={text}
        disabled={disabled}
        aria-invalid={invalid}
        style={{ "--letters": text.length || 1 }}
        onFocus={() => active || change(choose)}
        onClick={() => change(choose)}
        onInput={({ currentTarget }) =>
          change((now) => setTyped(choose(now), { text: currentTarget.value }))
        }
      />
    </label>
  );
}
