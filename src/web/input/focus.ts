const CONTROL = "a, button, input, select, summary";

/**
 * Keeps the control in use in sight, and where it is on the screen, while answers around it grow and
 * shrink. If it is taken out of the page, the focus goes to what held it, and not back to the top.
 */
export function steadyFocus(): void {
  let lineage: Element[] = [];
  /** The focused control, or the slider that is being dragged. */
  let anchor: Element | undefined;
  let measured: Element | undefined;
  let top = 0;
  let pageHeight = 0;
  const remember = (): void => {
    // A key or a scroll may come between a change of the page and the frame that makes up for it.
    if (anchor !== measured || document.body.offsetHeight === pageHeight) {
      measured = anchor;
      top = anchor?.getBoundingClientRect().top ?? 0;
    }
  };
  addEventListener("focusin", (event) => {
    lineage = event.composedPath().filter((it) => it instanceof Element);
    anchor = anchor?.matches(".slider:active") ? anchor : lineage[0];
    // A browser leaves a control that is on the screen where it is, even under a bar that floats.
    if (lineage[0].matches(`:is(${CONTROL}):focus-visible`)) {
      lineage[0].scrollIntoView({ block: "nearest" });
    }
    remember();
  });
  for (const type of ["pointerdown", "beforeinput"]) {
    addEventListener(type, ({ target }) => {
      anchor = (target as Element).closest(".slider") ?? lineage[0];
      remember();
    });
  }
  // A list that scrolls itself as it changes must not hide that the anchor has moved.
  addEventListener(
    "scroll",
    ({ target }) => (target as Node).contains(anchor ?? null) && remember(),
    true,
  );
  holdRoom();

  new ResizeObserver(() => {
    const isInUse = anchor === document.activeElement || anchor?.matches(".slider");
    if (anchor?.isConnected && isInUse && anchor.tagName !== "MAIN") {
      const shift = anchor.getBoundingClientRect().top - top;
      if (top > -anchor.clientHeight && top < innerHeight && shift !== 0) {
        scrollBy(0, shift);
      }
    }
    pageHeight = document.body.offsetHeight;
    remember();
  }).observe(document.body);

  new MutationObserver(() => {
    if (lineage[0]?.isConnected === false && document.activeElement === document.body) {
      const holder = lineage.find((it) => it.isConnected && it.hasAttribute("tabindex"));
      (holder as HTMLElement | undefined)?.focus({ preventScroll: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/**
 * A page cannot scroll past its ends to make up for what shrinks. So while a field is typed in, the
 * cards above it keep their height, and the page reaches at least to the foot of the screen.
 */
function holdRoom(): void {
  const held = new Set<HTMLElement>();
  const hold = (element: HTMLElement, height: number, alignContent: string = ""): void => {
    held.add(element);
    Object.assign(element.style, { minHeight: `${height}px`, alignContent });
  };
  const onInput = ({ target }: Event): void => {
    const { top } = (target as Element).getBoundingClientRect();
    for (const card of document.querySelectorAll<HTMLElement>("main > .card")) {
      const { bottom, height } = card.getBoundingClientRect();
      if (bottom <= top) {
        hold(card, height, "end");
      }
    }
    hold(document.documentElement, scrollY + innerHeight);
  };
  // Not as the focus leaves, which would move things between a press and its click.
  const release = (): void => {
    if (!document.activeElement?.matches(":read-write")) {
      for (const element of held) {
        Object.assign(element.style, { minHeight: "", alignContent: "" });
      }
      held.clear();
    }
  };
  addEventListener("input", onInput, true);
  for (const type of ["click", "keyup", "hashchange"]) {
    addEventListener(type, release);
  }
}
