// A layer over the page, behind which nothing can be reached. One may open over another.
import { render } from "preact";
import { guardTaps } from "../taps";

interface Layer {
  host: HTMLElement;
  opener: HTMLElement | null;
  dismiss: () => void;
}

const layers: Layer[] = [];

export const isModalOpen = (): boolean => layers.length > 0;

export function dismissModals(): void {
  for (const { dismiss } of [...layers].reverse()) dismiss();
}

let opened: (() => void) | undefined;

export function onModalOpened(listener: () => void): void {
  opened = listener;
}

function shutOffAllButTop(): void {
  const top = layers[layers.length - 1]?.host;
  for (const node of document.body.children)
    node.toggleAttribute("inert", top !== undefined && node !== top);
}

/** `dismiss` asks whoever opened it to close it. */
export function openModal(dismiss: () => void): HTMLElement {
  const host = document.body.appendChild(document.createElement("div"));
  layers.push({ host, opener: document.activeElement as HTMLElement | null, dismiss });
  guardTaps();
  shutOffAllButTop();
  opened?.();
  return host;
}

/** The focus returns to what opened it, once no layer that it led to is left. */
export function closeModal(host: HTMLElement): void {
  const index = layers.findIndex((layer) => layer.host === host);
  if (index < 0) return;
  const [{ opener }] = layers.splice(index, 1);
  guardTaps();
  render(null, host);
  host.remove();
  shutOffAllButTop();
  if (layers[index]) layers[index].opener = opener;
  else opener?.focus({ preventScroll: true });
}
