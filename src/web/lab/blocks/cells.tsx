import type { JSX } from "preact";
import { SLIGHT, signedPoints } from "../../../report/parts/figures.js";
import type { Cell, MatchLink } from "../../../report/parts/table.js";

export function CellView(props: { cell: Cell; onOpen: (link: MatchLink) => void }): JSX.Element {
  const { text, note, tone, bar, shift, link } = props.cell;
  if (link) {
    return (
      <button type="button" class="link" onClick={() => props.onOpen(link)}>
        {link.sides ? "Try" : "Edit"}
        <span class="unseen"> {text}</span>
      </button>
    );
  }
  const words = (
    <>
      <Shift by={shift} /> {toned(text, bar !== undefined && tone !== "strong" ? undefined : tone)}{" "}
      {note && <span class="aside">{note}</span>}
    </>
  );
  return bar === undefined ? (
    words
  ) : (
    <span class={`figure-bar side-${tone}`} style={{ "--filled": bar }}>
      <i />
      <span>{words}</span>
    </span>
  );
}

function toned(text: string, tone: Cell["tone"]): JSX.Element | string {
  switch (tone) {
    case undefined:
      return text;
    case 1:
    case 2:
      return <strong class={`sided side-${tone}`}>{text}</strong>;
    case "strong":
      return <strong>{text}</strong>;
    case "old":
      return <del>{text}</del>;
    case "new":
      return <ins>{text}</ins>;
    default:
      return <span class={`status ${tone}`}>{text}</span>;
  }
}

/** How far the last edit moved a chance. Nothing if it did not, or there was none. */
export function Shift({ by = 0 }: { by?: number }): JSX.Element | null {
  return Math.abs(by) < SLIGHT ? null : (
    <span class="shift" title="Since the last edit">
      {by > 0 ? "▲" : "▼"} {signedPoints(by)}
    </span>
  );
}
