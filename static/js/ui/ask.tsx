// A question that needs an answer before anything else.
import { type ComponentChildren, render } from "preact";
import * as css from "./ask.module.css";
import { SheetOverVeil } from "./parts/bottom-sheet";
import { Button, type ButtonKind } from "./parts/button";
import { closeModal, openModal } from "./parts/modal";

export type Choice<T> = readonly [label: string, value?: T, kind?: ButtonKind];

let dismiss: (() => void) | undefined;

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
  const host = openModal(closeAsk);
  return new Promise((resolve) => {
    function answer(value?: T): void {
      dismiss = undefined;
      closeModal(host);
      resolve(value);
    }
    dismiss = answer;
    render(
      <SheetOverVeil id="ask" title={title} onClose={() => answer()}>
        {lines.map((line) => (typeof line === "string" ? <p>{line}</p> : line))}
        <div class={css.choices}>
          {choices.map(([label, value, kind], at) => (
            <Button key={at} kind={kind} onClick={() => answer(value)}>
              {label}
            </Button>
          ))}
        </div>
      </SheetOverVeil>,
      host,
    );
    host.querySelector("button")?.focus();
  });
}
