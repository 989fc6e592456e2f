import type { ComponentChildren, JSX } from "preact";
import { signedPoints } from "../../../report/figures.js";
import type { Work } from "../../work/work.js";
import type { MatchInput } from "../jobs.js";

export function matchIn({ rulebook, roster, sides, seed }: Work["lab"]): MatchInput {
  return { rulebook, roster, sides, seed };
}

/** How far the last edit moved a chance. Nothing if it did not, or there was none. */
export function Shift({
  now,
  before,
}: {
  now: number;
  before: number | undefined;
}): JSX.Element | null {
  if (before === undefined || Math.abs(now - before) < 0.0005) {
    return null;
  }
  return (
    <span class="shift" title="Since the last edit">
      {now > before ? "▲" : "▼"} {signedPoints(now - before)}
    </span>
  );
}

export function Sided({
  side,
  children,
}: {
  side: number;
  children: ComponentChildren;
}): JSX.Element {
  return <strong class={`sided side-${side}`}>{children}</strong>;
}

export function Cautions({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p key={text} class="caution">
          {text}
        </p>
      ))}
    </>
  );
}
