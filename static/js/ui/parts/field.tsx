import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import * as css from "./field.module.css";
import type { Attributes } from "./pressable";

interface Labelled {
  label: ComponentChildren;
  hint?: ComponentChildren;
}

function Field({ label, hint, children }: Labelled & { children: JSX.Element }): JSX.Element {
  return (
    <label class="field">
      <span>
        {label}
        {hint && <small> {hint}</small>}
      </span>
      {children}
    </label>
  );
}

type TextProps = Attributes<"input"> & Labelled & { onValue?: (text: string) => void };

export function TextField({ label, hint, onValue, ...rest }: TextProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      <input
        onInput={({ currentTarget }) => onValue?.(currentTarget.value)}
        {...(rest as JSX.IntrinsicElements["input"])}
      />
    </Field>
  );
}

type AreaProps = Attributes<"textarea"> & { label: string; onValue: (text: string) => void };

export function TextArea({ label, onValue, ...rest }: AreaProps): JSX.Element {
  return (
    <Field label={label}>
      <textarea onInput={({ currentTarget }) => onValue(currentTarget.value)} {...rest} />
    </Field>
  );
}

type SelectProps<T> = Omit<Attributes<"select">, "value"> & {
  value: T;
  options: readonly { value: T; label: string }[];
  onValue: (value: T) => void;
};

function Select<T extends string | number>(props: SelectProps<T>): JSX.Element {
  const { options, onValue, ...rest } = props;
  return (
    <select
      {...rest}
      onChange={({ currentTarget }) => onValue(options[currentTarget.selectedIndex].value)}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField<T extends string | number>(
  props: SelectProps<T> & { label: string },
): JSX.Element {
  const { label, ...rest } = props;
  return (
    <Field label={label}>
      <Select<T> {...rest} />
    </Field>
  );
}

/** A choice whose value says what it is about, such as a year. */
export function PillSelect<T extends string | number>(
  props: SelectProps<T> & { label: string },
): JSX.Element {
  const { label, ...rest } = props;
  return (
    <span class={css.pill}>
      <Select<T> aria-label={label} {...rest} />
      <ChevronDown size={18} />
    </span>
  );
}

type CheckboxProps = Attributes<"input"> & Labelled & { onValue: (checked: boolean) => void };

export function Checkbox({ label, hint, onValue, ...rest }: CheckboxProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        onChange={({ currentTarget }) => onValue(currentTarget.checked)}
        {...(rest as JSX.IntrinsicElements["input"])}
      />
      <span class={css.words}>
        {label}
        {hint && <small> {hint}</small>}
      </span>
    </label>
  );
}

/** A form of one field, with its button beside it. */
export const InlineForm = (props: Attributes<"form">): JSX.Element => (
  <form {...props} class={css.beside} />
);
