import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import * as css from "./field.module.css";
import type { Attributes } from "./pressable";

interface Labelled {
  label: ComponentChildren;
  hint?: ComponentChildren;
  error?: string | false | undefined;
}

interface Described {
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

type FieldProps = Labelled & { control: (described: Described) => JSX.Element };

function Field({ label, hint, error, control }: FieldProps): JSX.Element {
  const errorId = useId();
  return (
    <label class="field">
      <span>
        {label}
        {hint && <small> {hint}</small>}
      </span>
      {control({
        "aria-invalid": error ? true : undefined,
        "aria-describedby": error ? errorId : undefined,
      })}
      {error && (
        <strong id={errorId} class="field-error" role="alert">
          {error}
        </strong>
      )}
    </label>
  );
}

type TextProps = Attributes<"input"> & Labelled & { onValue?: (text: string) => void };

export function TextField({ label, hint, error, onValue, ...rest }: TextProps): JSX.Element {
  const control = (described: Described): JSX.Element => (
    <input
      {...described}
      onInput={({ currentTarget }) => onValue?.(currentTarget.value)}
      {...(rest as JSX.IntrinsicElements["input"])}
    />
  );
  return <Field label={label} hint={hint} error={error} control={control} />;
}

type AreaProps = Attributes<"textarea"> & Labelled & { onValue: (text: string) => void };

export function TextArea({ label, hint, error, onValue, ...rest }: AreaProps): JSX.Element {
  const control = (described: Described): JSX.Element => (
    <textarea
      {...described}
      onInput={({ currentTarget }) => onValue(currentTarget.value)}
      {...rest}
    />
  );
  return <Field label={label} hint={hint} error={error} control={control} />;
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
  props: SelectProps<T> & Labelled,
): JSX.Element {
  const { label, hint, error, ...rest } = props;
  const control = (described: Described): JSX.Element => <Select<T> {...described} {...rest} />;
  return <Field label={label} hint={hint} error={error} control={control} />;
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

type CheckboxProps = Attributes<"input"> &
  Omit<Labelled, "error"> & { onValue: (checked: boolean) => void };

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
