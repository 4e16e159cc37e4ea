/** A downward swipe at the top of the page reloads it. Safari before 16 ignores the style that stops it. */
export function stopPullToRefresh(): void {
  if (CSS.supports("overscroll-behavior-y", "none")) return;
  let from = 0;
  document.addEventListener("touchstart", ({ touches }) => (from = touches[0]?.clientY ?? 0));
  const pull = (event: TouchEvent): void => {
    const scrolled = event.composedPath().some((node) => (node as Element).scrollTop > 0);
    const down = event.touches.length === 1 && (event.touches[0]?.clientY ?? 0) > from;
    if (down && !scrolled && event.cancelable) event.preventDefault();
  };
  document.addEventListener("touchmove", pull, { passive: false });
}
