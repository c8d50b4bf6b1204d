/** The mouse and the touch screen, on the field. */

/** @import { FieldView } from "./field.js" */
/** @import { Send } from "./types.js" */

const BUTTONS = ["left", "middle", "right"];
const LONG_PRESS_MS = 350; // sooner than a phone's own long press
const DRAG_PIXELS = 10;
const WHEEL_PIXELS = 40;

/**
 * @param {FieldView} view
 * @param {Send} send
 */
export function watchMouse(view, send) {
  const { grid } = view;
  let held = 0;
  let hovered = "";
  let isFirstClickOurs = true;
  const noteFirstClick = (/** @type {MouseEvent} */ { detail, target }) => {
    if (detail < 2) isFirstClickOurs = target instanceof Node && grid.contains(target);
  };
  addEventListener("mousedown", noteFirstClick, true);
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  // Pointer events say nothing of a second button, so a chord needs mouse events.
  grid.addEventListener("mousedown", (event) => {
    const button = BUTTONS[event.button];
    if (!button) return;
    event.preventDefault();
    grid.focus({ preventScroll: true });
    // A double click on a button must not go on to the cell that takes its place.
    if (!isFirstClickOurs) return;
    held |= 1 << event.button;
    send({ do: "press", button, cell: view.cellOf(event.target) });
  });
  addEventListener("mouseup", (event) => {
    if (!(held & (1 << event.button))) return;
    held &= ~(1 << event.button);
    const cell = view.cellOf(event.target);
    send({ do: "release", button: BUTTONS[event.button], cell });
  });
  grid.addEventListener("mousemove", (event) => {
    const cell = view.cellOf(event.target);
    if (!view.field?.follows_mouse || String(cell) === hovered) return;
    hovered = String(cell);
    send({ do: "hover", cell });
  });
  watchWheel(view, send);
}

/**
 * The wheel moves a window over a larger field, until the window can go no further.
 * @param {FieldView} view
 * @param {Send} send
 */
function watchWheel(view, send) {
  let turned = 0;
  const roll = (/** @type {WheelEvent} */ event) => {
    if (!view.field || event.ctrlKey) return;
    const axis =
      event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY) ? 1 : 0;
    const delta = axis ? event.deltaX || event.deltaY : event.deltaY;
    const { window, size } = view.field;
    const room =
      delta < 0 ? window[axis] : size[axis] - window[axis] - window[axis + 2];
    if (!room) return;
    event.preventDefault();
    turned += delta;
    const steps = Math.trunc(turned / WHEEL_PIXELS);
    turned %= WHEEL_PIXELS;
    if (steps) send({ do: "scroll", down: axis ? 0 : steps, across: axis ? steps : 0 });
  };
  view.grid.addEventListener("wheel", roll, { passive: false });
}

/**
 * @param {FieldView} view
 * @param {Send} send
 */
export function watchTouch(view, send) {
  const { grid } = view;
  /** @type {PointerEvent | null} */
  let touch = null;
  let timer = 0;
  const cancel = () => {
    touch = null;
    clearTimeout(timer);
  };
  const finish = (/** @type {"tap" | "hold"} */ gesture) => {
    if (touch) send({ do: gesture, cell: view.cellOf(touch.target) });
    if (touch && gesture === "hold") navigator.vibrate?.(15);
    cancel();
  };
  grid.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // Else the browser would follow it with a pretend click.
    cancel();
    if (!event.isPrimary) return; // A second finger is a pinch.
    grid.focus({ preventScroll: true });
    touch = event;
    timer = setTimeout(finish, LONG_PRESS_MS, "hold");
  });
  grid.addEventListener("pointermove", ({ x, y }) => {
    if (touch && Math.hypot(x - touch.x, y - touch.y) > DRAG_PIXELS) cancel();
  });
  grid.addEventListener("pointercancel", cancel);
  grid.addEventListener("pointerup", () => finish("tap"));
  // A tap that changes the screen must not also press whatever is now under it.
  grid.addEventListener(
    "touchend",
    (event) => event.cancelable && event.preventDefault(),
  );
}
