import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../../../core/attempt.js";
import { fold } from "../../../core/names.js";
import { quote } from "../../../core/text.js";
import { readings } from "../../../rules/cells/number.js";
import { readsTwoWays } from "../../../rules/folder/csv-copy.js";
import { contentIn, type FileContent } from "../../../rules/folder/folder.js";
import {
  ROSTER,
  unusedFileId,
  type WantedTable,
  withChoice,
} from "../../../rules/folder/tables.js";
import { locateTable } from "../../../rules/layout/layout.js";
import { openFile } from "../../../table/open/open-file.js";
import type { Table } from "../../../table/table.js";
import { type CellEdit, csvLine } from "../../../table/text/write.js";
import { hasHeaderFor } from "../../game-files/placing.js";
import { withCells, withEditedFile } from "../../game-files/table-edits.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { Problems } from "../../parts/problems.js";
import type { LabProps } from "../../saved/lab-props.js";
import { asCsv, blockIn, holdsCells, settled } from "./clipboard.js";
import { type CellPaste, TableEditor } from "./table-editor.js";
import type { Editing } from "./text-editor.js";
import type { Importer } from "./use-import.js";

interface Props extends LabProps, Editing {
  readonly tables: readonly WantedTable[];
  readonly wanted: WantedTable;
  readonly importer: Importer;
}

/** One table of the game: its cells, the choice of its sheet, and what a paste into it means. */
export function TablePanel(props: Props): JSX.Element {
  const { content: folder, change, tables, wanted, importer } = props;
  const { id, title, file: name, spec } = wanted;
  const content = contentIn(folder, name) ?? "";
  const { value: located, problems } = useMemo(
    () => attempt(() => locateTable(openFile(content, name), spec)),
    [folder],
  );
  const edit = (to: FileContent, label?: string): void =>
    change(withEditedFile(folder, tables, { name, content: to }), label);

  // A paste waits here while one of its numbers can be read two ways.
  const [held, setHeld] = useState<readonly CellEdit[]>([]);
  useLayoutEffect(() => setHeld([]), [content]);
  const lay = (edits: readonly CellEdit[]): void => {
    const isInDoubt = edits.some(({ text }) => readsTwoWays(text));
    setHeld(isInDoubt ? edits : []);
    if (located && !isInDoubt) {
      edit(withCells(content, located.table, edits), "Paste");
    }
  };
  const paste = ({ event, isAtCorner, edits }: CellPaste): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    importer.setReport(null);
    if (!event.clipboardData || !(holdsCells(event.clipboardData) || readsTwoWays(text))) {
      return;
    }
    event.preventDefault();
    const isBlock = text.includes("\t");
    const isTable = (attempt(() => locateTable(openFile(text, name), spec)).value?.fit ?? 0) > 1;
    const replace = (): void => void importer.openPasted(asCsv(text));
    // Only some of this table's own columns, pasted at its corner, are laid over it.
    const isWhole = isTable
      ? !isBlock || hasHeaderFor({ name, content: text }, spec)
      : isBlock && blockIn(text).length > 1;
    if (isAtCorner && isWhole) {
      replace();
    } else if (isTable) {
      if (isBlock) {
        lay(edits);
      }
      const note = isBlock
        ? "The cells go at the cursor, though they have headings of their own."
        : "That is a table with headings of its own, so it was not pasted into the cell.";
      importer.setReport({
        notes: [note],
        offers: [{ label: "Use it as the whole table", run: replace }],
      });
    } else {
      lay(edits);
    }
  };
  useLayoutEffect(() => {
    const pasteAnywhere = ({ target, clipboardData }: ClipboardEvent): void => {
      const isInField = target instanceof Element && target.closest("input, dialog, .editor");
      if (!isInField && clipboardData && /\n./.test(clipboardData.getData("text/plain"))) {
        importer.openPasted(asCsv(clipboardData.getData("text/plain")));
      }
    };
    addEventListener("paste", pasteAnywhere);
    return () => removeEventListener("paste", pasteAnywhere);
  });

  const sheets = useMemo(
    () => (id.startsWith(unusedFileId("")) ? [] : sheetsIn(content, wanted)),
    [folder],
  );
  // Where several sheets fit and the reader wants to be told which, none is shown as chosen.
  const isUndecided =
    spec.sheet === undefined && Boolean(located?.table.rivals.length) && props.problems.length > 0;
  const shownSheet = isUndecided ? "" : (located?.table.sheet ?? "");
  const headings = ["name", ...spec.stats.map((stat) => stat.name)];
  return (
    <>
      {(sheets.length > 1 || (sheets.length > 0 && !located)) && (
        <label class="cluster picker">
          Sheet of {name}
          <select
            class="button"
            value={shownSheet}
            onChange={({ currentTarget }) =>
              change(withChoice(folder, wanted, name, currentTarget.value), "Choose a sheet")
            }
          >
            {shownSheet === "" && (
              <option value="" disabled>
                Choose…
              </option>
            )}
            {sheets.map((sheet) => (
              <option key={sheet}>{sheet}</option>
            ))}
          </select>
        </label>
      )}
      <HeldPaste edits={held} onSettle={lay} onClose={() => setHeld([])} />
      {problems && props.problems.length === 0 && <Problems problems={problems} />}
      {located?.table.rows.length === 0 && typeof content === "string" ? (
        <div class="cluster spread">
          <p class="hint">There is no {name} yet. Drop it here, or start it.</p>
          <Button onClick={() => edit(`${csvLine(headings)}\n`, `Start ${name}`)}>Start it</Button>
        </div>
      ) : (
        located && (
          <TableEditor
            {...props}
            label={title}
            entry={id === ROSTER ? "fighter" : "row"}
            content={content}
            located={located}
            onEdit={edit}
            onPaste={paste}
          />
        )
      )}
    </>
  );
}

function HeldPaste(props: {
  edits: readonly CellEdit[];
  onSettle: (edits: readonly CellEdit[]) => void;
  onClose: () => void;
}): JSX.Element | null {
  const { edits, onSettle, onClose } = props;
  const doubt = edits.find(({ text }) => readsTwoWays(text))?.text;
  return doubt === undefined ? null : (
    <Dialog title="Which number?" onClose={onClose}>
      <p>Nothing is pasted until you say what {quote(doubt)} and its like mean.</p>
      <div class="cluster">
        {([".", ","] as const).map((mark) => (
          <Button
            key={mark}
            onClick={() => onSettle(edits.map((it) => ({ ...it, text: settled(it.text, mark) })))}
          >
            It is {readings(doubt)[mark]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** Those of a workbook that hold anything, or those of a Markdown file's tables that could be meant. */
function sheetsIn(content: FileContent, { file, spec }: WantedTable): string[] {
  if (typeof content !== "string") {
    return content
      .filter(({ name, rows }) => rows.length > 0 && !spec.otherTabs.map(fold).includes(fold(name)))
      .map(({ name }) => name);
  }
  const open = (): Table =>
    locateTable(openFile(content, file), { ...spec, sheet: undefined }).table;
  const table = content.includes("|") ? attempt(open).value : undefined;
  return table?.sheet ? [table.sheet, ...table.rivals] : [];
}
