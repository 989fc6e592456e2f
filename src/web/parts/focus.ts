/**
 * Keeps the focused control where it is on the screen while answers above it grow and shrink. If
 * it is taken out of the page, the focus goes to what held it, and not back to the top.
 */
export function steadyFocus(): void {
  let top = 0;
  let lineage: Element[] = [];
  const measure = (): number => lineage[0]?.getBoundingClientRect().top ?? 0;
  const remember = (): void => {
    top = measure();
  };
  addEventListener("focusin", (event) => {
    lineage = event.composedPath().filter((it) => it instanceof Element);
    remember();
  });
  addEventListener("scroll", remember, true);

  new ResizeObserver(() => {
    const [focused] = lineage;
    if (focused === document.activeElement && focused.tagName !== "MAIN") {
      const isInView = top > -focused.clientHeight && top < innerHeight;
      if (isInView && measure() !== top) {
        scrollBy(0, measure() - top);
      }
    }
    remember();
  }).observe(document.body);

  new MutationObserver(() => {
    if (lineage[0]?.isConnected === false && document.activeElement === document.body) {
      const holder = lineage.find((it) => it.isConnected && it.hasAttribute("tabindex"));
      (holder as HTMLElement | undefined)?.focus({ preventScroll: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
