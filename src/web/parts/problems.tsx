import type { JSX } from "preact";
import type { Position, Problem } from "../../core/error.js";

interface Props {
  readonly problems: readonly Problem[];
  /** Where it is given, each problem that has a place offers to go there. */
  readonly onVisit?: (position: Position) => void;
}

export function Problems({ problems, onVisit }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, also by keyboard.
    <div class="problems" role="alert" tabIndex={0}>
      {problems.map(({ message, position }) => (
        <p key={message}>
          {position && onVisit && (
            <button type="button" class="link" onClick={() => onVisit(position)}>
              {position.file}:{position.line}
            </button>
          )}{" "}
          {message
            .split(/`([^`]+)`/)
            .map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
        </p>
      ))}
    </div>
  );
}
