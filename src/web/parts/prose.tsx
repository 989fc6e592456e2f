import type { JSX } from "preact";

/** Sentences, in which what stands between backticks is code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>
  );
}
