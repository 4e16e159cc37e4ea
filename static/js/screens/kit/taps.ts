// A tap can put something else under the finger. The second tap of a double tap must not press it.
const WITHIN_MS = 450;
const WITHIN_PX = 24;

let last: { x: number; y: number; time: number; guardedFor: number } | undefined;

/** Called by whatever changes the screen. It does nothing unless a tap has just caused that. */
export function guardTaps(time = WITHIN_MS): void {
  if (last && performance.now() - last.time < time)
    last.guardedFor = Math.max(last.guardedFor, time);
}

const isEcho = ({ clientX, clientY }: MouseEvent): boolean =>
  Boolean(
    last &&
    performance.now() - last.time < last.guardedFor &&
    Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PX,
  );

function judge(event: MouseEvent): void {
  // A key or a script clicks with no detail.
  if (!event.detail) return;
  if (isEcho(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const guardedFor = (event.target as Element).closest("[data-once]") ? WITHIN_MS : 0;
    last = { x: event.clientX, y: event.clientY, time: performance.now(), guardedFor };
  }
}

export function watchTaps(): void {
  // A field takes the focus on mousedown, before any click.
  for (const type of ["mousedown", "click"] as const) document.addEventListener(type, judge, true);
}
