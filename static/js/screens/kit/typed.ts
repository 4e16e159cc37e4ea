// On a slow network someone may begin in the server's plain form before the app has come.
let typed: Record<string, string> | undefined;

export function noteTyped(form: HTMLFormElement | null): void {
  const begun = [...(form?.querySelectorAll("input") ?? [])].some(
    (input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked,
  );
  if (!form || !begun) return;
  const figures = [...new FormData(form)].filter(([name, text]) => text && /-|solo/.test(name));
  typed = Object.fromEntries(figures) as Record<string, string>;
}

/** For the first screen alone. */
export function takeTyped(): Record<string, string> | undefined {
  const taken = typed;
  typed = undefined;
  return taken;
}
