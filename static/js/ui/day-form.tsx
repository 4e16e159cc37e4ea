// Forms whose fields are kept in the address.
import type { JSX } from "preact";
import type { Scope } from "../stats/scope";
import { go } from "./navigation";
import { TextField } from "./parts/field";
import { withQuery } from "./periods";
import { _ } from "./words";

/** A date is typed in parts, so it takes effect only when the form is sent. */
export function showTyped(
  event: JSX.TargetedEvent<HTMLFormElement>,
  path: string,
  fields = {},
): void {
  event.preventDefault();
  const typed = Object.fromEntries(new FormData(event.currentTarget));
  go(withQuery(path, { ...fields, ...typed }), { replace: true });
}

export const DayFields = ({ since = "", until = "" }: Scope): JSX.Element => (
  <>
    <TextField
      key={`since ${since}`}
      label={_("From")}
      type="date"
      name="since"
      defaultValue={since}
    />
    <TextField
      key={`until ${until}`}
      label={_("To")}
      type="date"
      name="until"
      defaultValue={until}
    />
  </>
);
