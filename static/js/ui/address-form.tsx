// Forms whose fields are kept in the address.
import type { JSX } from "preact";
import { go } from "./navigation";
import { withQuery } from "./periods";
import { _ } from "./words";

/** A form's handlers. A list takes effect at once, but a date is typed in parts and so waits. */
export function showing(path: string, fields = {}): JSX.DOMAttributes<HTMLFormElement> {
  const onSubmit = (event: JSX.TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget));
    go(withQuery(path, { ...fields, ...typed }), { replace: true });
  };
  return {
    onSubmit,
    onChange: (event) => event.target instanceof HTMLSelectElement && onSubmit(event),
  };
}

/** Each option is a value, and its label where that differs. */
export const choice = (
  name: string,
  label: string,
  chosen: string,
  options: string[][],
): JSX.Element => (
  <label class="field">
    <span>{label}</span>
    <select name={name}>
      {options.map(([value, text = value]) => (
        <option key={value} value={value} selected={value === chosen}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

export const dayFields = (days: { since?: string | undefined; until?: string | undefined }) =>
  (["since", "until"] as const).map((name) => (
    <label class="field" key={name + days[name]}>
      <span>{name === "since" ? _("From") : _("To")}</span>
      <input type="date" name={name} defaultValue={days[name] ?? ""} />
    </label>
  ));
