// A finger that lands on a control may only mean to scroll the page.

const SLIDE = 8; // pixels sideways before a touch counts as a drag

// Returns a function that takes an action. While a finger on `area` might be scrolling, it
// keeps the action back and returns true. A tap or a sideways drag then lets the last one go.
export function scrollGuard(area) {
  let landing, waiting;
  const forget = () => (landing = waiting = null);
  const release = () => {
    const action = waiting;
    forget();
    action?.();
  };
  const on = (type, listener) => area.addEventListener(type, listener, { capture: true, passive: true });
  on("pointerdown", (event) => (landing = event.pointerType === "mouse" ? null : event));
  on("pointermove", ({ clientX, clientY }) => {
    if (!landing) return;
    const [across, down] = [clientX - landing.clientX, clientY - landing.clientY].map(Math.abs);
    if (across > Math.max(SLIDE, down)) release();
  });
  on("pointerup", release); // a touch that scrolls has none
  on("touchend", forget);
  on("touchcancel", forget);
  return (action) => {
    if (landing) waiting = action;
    return Boolean(landing);
  };
}
