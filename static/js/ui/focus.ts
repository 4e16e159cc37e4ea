/** Once the screen is redrawn, gives the focus to what took the place of the control just used. */
export function focusNext(selector: string): void {
  setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus());
}
