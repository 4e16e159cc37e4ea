import type { JSX } from "preact";

interface Props {
  name: string;
  label: string;
  query: URLSearchParams;
  /** Each is a value, and its label where that differs. */
  options: string[][];
  onChange: (value: string) => void;
}

/** A list to choose from, whose choice is kept in the address. */
export const Choice = ({ name, label, query, options, onChange }: Props): JSX.Element => (
  <label class="field">
    <span>{label}</span>
    <select name={name} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([value, text = value]) => (
        <option key={value} value={value} selected={value === (query.get(name) ?? "")}>
          {text}
        </option>
      ))}
    </select>
  </label>
);
