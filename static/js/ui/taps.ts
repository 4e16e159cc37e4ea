// A tap can put something else under the finger. The second tap of a double tap must not press it.
const WITHIN_MS = 450;
const WITHIN_PX = 24;

// Times are the finger's own (`event.timeStamp`), since a slow phone handles a tap late.
let last: { x: number; y: number; time: number; guardedUntil: number } | undefined;

/** Called by whatever changes the screen. A tap made before this moment was aimed at the old one. */
export function guardTaps(time = WITHIN_MS): void {
  if (last) last.guardedUntil = Math.max(last.guardedUntil, last.time + time, performance.now());
}

const isEcho = ({ clientX, clientY, timeStamp }: MouseEvent): boolean =>
  Boolean(
    last &&
    timeStamp < last.guardedUntil &&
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
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = { x, y, time, guardedUntil: time + guardedFor };
  }
}

export function watchTaps(): void {
  // A field takes the focus on mousedown, before any click.
  for (const type of ["mousedown", "click"] as const) document.addEventListener(type, judge, true);
}
