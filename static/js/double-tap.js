// When a tap changes what is under the finger, the second half of a double tap must not act on what took its place.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** @type {MouseEvent | undefined} */
let latestClick;
/** @type {MouseEvent | undefined} */
let firstTap;

/** Call this while handling the tap that makes the change. */
export function ignoreSecondTap() {
  firstTap = latestClick;
}

/** @param {MouseEvent} event */
function isSecondTap(event) {
  if (!firstTap || event.timeStamp - firstTap.timeStamp > DOUBLE_TAP_MS) return false;
  const distance = Math.hypot(event.clientX - firstTap.clientX, event.clientY - firstTap.clientY);
  // Nobody means to dismiss a dialog this soon, however far the finger has strayed.
  return distance < DOUBLE_TAP_PX || event.target instanceof HTMLDialogElement;
}

/** @param {MouseEvent} event */
function filterTap(event) {
  const isClick = event.type === "click";
  const byKeyboard = isClick && event.detail === 0;
  if (byKeyboard) {
    latestClick = undefined;
  } else if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (isClick) {
    latestClick = event;
  }
}

// The board acts on pointer events, and everything else on clicks.
addEventListener("pointerdown", filterTap, { capture: true });
addEventListener("click", filterTap, { capture: true });
