/** Once the screen is redrawn, gives the focus to what took the place of the control just used. */
export function focusNext(selector: string): void {
  const used = document.activeElement;
  setTimeout(() => {
    // A timer can run after the next tap, and must not take away the field that it chose.
    const now = document.activeElement;
    if (now !== used && now instanceof HTMLInputElement) return;
    document.querySelector<HTMLElement>(selector)?.focus();
  });
}
