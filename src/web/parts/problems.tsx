import type { JSX } from "preact";
import { withoutFlags } from "../../core/attempt.js";
import type { Position, Problem } from "../../core/error.js";
import { Prose } from "./prose.js";

interface Props {
  readonly problems: readonly Problem[];
  /** For notices, which stop nothing. */
  readonly mild?: boolean;
  /** Where it is given, each problem that has a place offers to go there. */
  readonly onVisit?: (position: Position) => void;
}

export function Problems({ problems, mild, onVisit }: Props): JSX.Element {
  return (
    // A long list scrolls, also by keyboard.
    <div class={mild ? "problems mild" : "problems"} role={mild ? undefined : "alert"} tabIndex={0}>
      {problems.map(({ message, position }) => (
        <p key={`${position?.line} ${message}`}>
          {position && onVisit && (
            <button type="button" class="link" onClick={() => onVisit(position)}>
              {position.file}:{position.line}
            </button>
          )}{" "}
          <Prose text={withoutFlags(message)} />
        </p>
      ))}
    </div>
  );
}

export function Cautions({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p key={text} class="caution">
          <Prose text={withoutFlags(text)} />
        </p>
      ))}
    </>
  );
}
