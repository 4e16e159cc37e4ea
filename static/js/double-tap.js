// Save and a dialog's buttons put something else under the finger. A double tap must not press it.
const WITHIN_MS = 450;
const WITHIN_PX = 20;
let last = null;

function guard(event) {
  const { clientX: x, clientY: y, timeStamp: time, detail: byPointer } = event;
  if (
    byPointer &&
    last &&
    time - last.time < WITHIN_MS &&
    Math.hypot(x - last.x, y - last.y) < WITHIN_PX
  ) {
    event.preventDefault();
    event.stopPropagation();
  } else if (byPointer) {
    last = event.target.closest(".key-save, dialog button") && { x, y, time };
  }
}

document.addEventListener("click", guard, true);
