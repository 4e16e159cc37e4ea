// Work that can wait stays out of the way of a thumb.
const REST = 400;

let touched = 0;

export function watchTouches(): void {
  for (const type of ["pointerdown", "keydown", "scroll"])
    addEventListener(type, () => (touched = performance.now()), { capture: true, passive: true });
}

export const sleep = (time: number): Promise<void> => new Promise((wake) => setTimeout(wake, time));

export const nextPaint = (): Promise<void> =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export const isIdle = (time = REST): boolean => performance.now() - touched > time;

/** Somebody who never stops tapping slows the work down, but does not stop it. */
export const giveWay = (): Promise<void> => (isIdle() ? Promise.resolve() : sleep(REST));
