// The one dialog. It rises from the bottom, where the thumb is.
import { type ComponentChildren, render } from "preact";
import { guardTaps } from "./taps";

export type Choice<T> = readonly [label: string, value?: T];

let dismiss: (() => void) | undefined;

export const isAsking = (): boolean => Boolean(dismiss);

export function closeAsk(): void {
  dismiss?.();
}

/** Resolves to the value of the chosen button, or to undefined when dismissed. */
export function ask<T>(
  title: string,
  lines: readonly ComponentChildren[],
  choices: readonly Choice<T>[],
): Promise<T | undefined> {
  closeAsk();
  guardTaps();
  const asker = document.activeElement as HTMLElement | null;
  const behind = [...document.body.children];
  const veil = document.body.appendChild(document.createElement("div"));
  veil.className = "veil";
  for (const node of behind) node.setAttribute("inert", "");
  return new Promise((resolve) => {
    function answer(value?: T): void {
      dismiss = undefined;
      guardTaps();
      render(null, veil);
      veil.remove();
      for (const node of behind) node.removeAttribute("inert");
      asker?.focus({ preventScroll: true });
      resolve(value);
    }
    dismiss = answer;
    veil.onclick = ({ target }) => {
      if (target === veil) answer();
    };
    veil.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Escape") answer();
    };
    render(
      <div id="ask" role="dialog" aria-modal="true" aria-labelledby="ask-title">
        <h2 id="ask-title">{title}</h2>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
        <div class="ask-choices">
          {choices.map(([label, value], at) => (
            <button
              key={at}
              class="button"
              onClick={() => {
                answer(value);
              }}
            >
              {label}
            </button>
          ))}
        </div>
      </div>,
      veil,
    );
    veil.querySelector("button")?.focus();
  });
}
