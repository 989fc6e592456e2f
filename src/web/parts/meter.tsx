import type { JSX } from "preact";

interface Props {
  readonly label: string;
  readonly figure: string;
  /** How much of the bar is filled, from 0 to 1. */
  readonly share: number;
  readonly slim?: boolean;
}

export function Meter({ label, figure, share, slim }: Props): JSX.Element {
  return (
    <div class={slim ? "meter slim" : "meter"} style={{ "--filled": share || 0 }}>
      <span>{label}</span>
      <b>{figure}</b>
      <i />
    </div>
  );
}
