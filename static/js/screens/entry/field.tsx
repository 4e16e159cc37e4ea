import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatPoints } from "../../rules/points";
import type { SideField } from "../../rules/records";
import type { Draft } from "../../ui/draft/draft";
import { isUnopened, typedIn } from "../../ui/draft/fields";
import { activeField, chooseField, setTyped } from "../../ui/draft/taps";
import { isSum, valueSoFar } from "../../ui/draft/typing";
import { classes } from "../../ui/parts/classes";
import { figureName } from "../../ui/phrases";
import { _ } from "../../ui/words";
import * as css from "./field.module.css";
import { isMistyped } from "./note";
import type { SideProps } from "./view";

/** A field's short name, with the sign that it counts by. */
export const fieldLabel = (name: SideField): string =>
  name === "table" ? _("Table +") : name === "hand" ? _("In hand −") : _("Score");

export function SideFields({ view, index }: SideProps): JSX.Element {
  return (
    <>
      {typedIn(view.draft.fields, view.parts[index].name).map((name) => (
        <Field key={name} view={view} index={index} name={name} />
      ))}
    </>
  );
}

const isEditedInPlace = (field: HTMLInputElement): boolean =>
  field === document.activeElement && (field.selectionStart ?? 0) < field.value.length;

/** A number that the screen's keys or a real keyboard type. The phone's own keyboard stays away. */
function Field({ view, index, name }: SideProps & { name: SideField }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const { change, draft, parts, problems } = view;
  const part = parts[index].name;
  const active = activeField(draft) === `${part}-${name}`;
  const invalid = problems.some(
    (found) => isMistyped(found) && found.place.side === index + 1 && found.place.field === name,
  );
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

  const fresh = active && text !== "" && draft.restart === "";
  const sum = isSum(text) && !invalid ? `= ${formatPoints(valueSoFar(text))}` : undefined;
  return (
    <label class={classes(css.field, fresh && css.fresh)} data-active={active || undefined}>
      <span>{sum ?? fieldLabel(name)}</span>
      <input
        ref={input}
        data-field={name}
        aria-label={name === "score" ? _("Score") : figureName(name)}
        inputMode="none"
        autocomplete="off"
        placeholder={name === "score" ? "" : "0"}
        value={text}
        disabled={isUnopened(draft.fields, part)}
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
