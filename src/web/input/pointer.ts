// Presses that a person did not mean as presses: the second half of a double click, and the touch
// that stops a scroll.

/** A finger's second tap comes this soon and this near. Only a mouse counts its own clicks reliably. */
const DOUBLE_TAP = { ms: 500, pixels: 24 };
/** A page that has not scrolled for this many frames is at rest. A clock would misjudge a busy phone. */
const REST_FRAMES = 8;
const CONTROL = "a, button, input, label, select, summary, [tabindex]";

let lastPress: { readonly event: MouseEvent; readonly control: Element | null } | null = null;
let isPressStray = false;
let isPageCoasting = false;

/** Whether the page is still scrolling from a finger's flick. */
export function isCoasting(): boolean {
  return isPageCoasting;
}

/** Whether the press under way is the second half of a double click, and is being ignored. */
export function isStray(): boolean {
  return isPressStray;
}

/**
 * A double click counts once where its first half changed what lies under the pointer, and on any
 * control that has `data-once`.
 */
export function watchPointers(): void {
  let isFinger = false;
  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    isFinger = pointerType !== "mouse";
    isPressStray = false;
  };
  // A tap sends this too, once it is known to be no scroll.
  const onMouseDown = (event: MouseEvent): void => {
    isPressStray = isRepeat(event, isFinger) && !mayBeRepeated(event);
    if (!isPressStray) {
      lastPress = { event, control: (event.target as Element).closest(CONTROL) };
    }
    ignoreStray(event);
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", ignoreStray, true);
  watchCoasting();
}

/** A coast is a run of scrolling that starts as a finger lifts. */
function watchCoasting(): void {
  let framesToRest = 0;
  const countDown = (): void => {
    if (--framesToRest > 0) {
      requestAnimationFrame(countDown);
    } else {
      isPageCoasting = false;
    }
  };
  const onLift = (): void => {
    if (framesToRest === 0) {
      requestAnimationFrame(countDown);
    }
    framesToRest = REST_FRAMES;
  };
  const onScroll = (): void => {
    if (framesToRest > 0) {
      isPageCoasting = true;
      framesToRest = REST_FRAMES;
    }
  };
  addEventListener("touchend", onLift);
  addEventListener("scroll", onScroll);
}

function isRepeat({ detail, timeStamp, clientX, clientY }: MouseEvent, isFinger: boolean): boolean {
  const last = lastPress?.event;
  const isClose =
    last !== undefined &&
    timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.pixels;
  return isFinger ? isClose : detail === 2 || (detail > 2 && isClose);
}

/** Whether the control of the last press is still in its place, and takes any number of presses. */
function mayBeRepeated({ target }: MouseEvent): boolean {
  const { clientX = 0, clientY = 0 } = lastPress?.event ?? {};
  const control = document.elementFromPoint(clientX, clientY)?.closest(CONTROL);
  return control === lastPress?.control && !(target as Element).closest("[data-once]");
}

/** A click that came from a key has no `detail`. */
function ignoreStray(event: MouseEvent): void {
  if (isPressStray && event.detail > 0) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
