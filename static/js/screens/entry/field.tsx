import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatPoints } from "../../rules/points";
import type { Draft } from "../../ui/draft/draft";
import { chooseField, setTyped } from "../../ui/draft/taps";
import { isSum, valueSoFar } from "../../ui/draft/typing";
import type { View } from "./view";

const SIGNS: Partial<Record<string, string>> = { table: "+", hand: "−" };

interface Props {
  view: View;
  part: string;
  name: string;
  label: string;
  active: boolean;
  invalid: boolean;
  disabled: boolean;
}

const isEditedInPlace = (field: HTMLInputElement): boolean =>
  field === document.activeElement && (field.selectionStart ?? 0) < field.value.length;

/** A number that the screen's keys or a real keyboard type. The phone's own keyboard stays away. */
export function Field({ view, part, name, label, active, invalid, disabled }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const { change, draft } = view;
  const text = draft.fields[`${part}-${name}`] ?? "";
  const choose = (now: Draft): Draft => chooseField(now, `${part}-${name}`);
  const first = useRef(draft);

  // Where the sides scroll, the field stays in view. Nothing is measured for the first draw.
  useLayoutEffect(() => {
    const field = input.current;
    if (field && text && !isEditedInPlace(field)) field.scrollLeft = field.scrollWidth;
    if (active && draft !== first.current) field?.scrollIntoView({ block: "nearest" });
  }, [text, active]);

  // The focus follows the keys, unless it is on a button for the sake of a keyboard.
  useLayoutEffect(() => {
    if (active && !document.activeElement?.matches("button"))
      input.current?.focus({ preventScroll: true });
  }, [active]);

  const fresh = active && text && draft.restart === "";
  return (
    <label class={`points${active ? " active" : ""}${fresh ? " fresh" : ""}`}>
      <span>
        {label}
        {isSum(text) && !invalid && <b> = {formatPoints(valueSoFar(text))}</b>}
      </span>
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
