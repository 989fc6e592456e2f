import { Download, FolderOpen, Trash2, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../../core/error.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { GOALS_SCHEMA } from "../../../rules/goals/schema.js";
import type { Rulebook } from "../../../rules/model.js";
import { RULEBOOK_SCHEMA } from "../../../rules/rulebook/schema.js";
import type { Schema } from "../../../rules/schema-parts.js";
import type { FileReport, Inspection } from "../../game-files/inspect.js";
import { tablesOf, unusedTablesOf, type WantedTable } from "../../game-files/tables.js";
import { Button, IconButton } from "../../parts/button.js";
import { Cautions, Problems } from "../../parts/problems.js";
import { Tabs } from "../../parts/tabs.js";
import { contentIn, textIn, withFile, withoutFile } from "../../work/lab-folder.js";
import type { LabProps } from "../../work/lab-props.js";
import { type Downloadable, downloadAll, downloadFile, isWorthSaving } from "./downloads.js";
import { TablePanel } from "./table-panel.js";
import { TextEditor } from "./text-editor.js";
import { type Importer, useImport } from "./use-import.js";
import { useRevealUndone } from "./use-reveal.js";

interface Props extends LabProps {
  /** The last that could be read. */
  readonly rules: Rulebook;
  readonly inspection: Inspection | undefined;
  /** A place to put the cursor. */
  readonly target: Position | null;
  readonly onArrive: () => void;
}

interface TextTab extends Omit<WantedTable, "spec"> {
  readonly hint: string;
  readonly schema: Schema;
}

const NO_REPORT: FileReport = { problems: [], notices: [] };
const TEXT_TABS: readonly TextTab[] = [
  {
    id: "rulebook",
    title: "Rules",
    file: USUAL_FILES.rulebook,
    schema: RULEBOOK_SCHEMA,
    hint: "Edit the rules, and the answers follow. A line that starts with # is a note.",
  },
  {
    id: "goals",
    title: "Goals",
    file: USUAL_FILES.goals,
    schema: GOALS_SCHEMA,
    hint: "Say what fair means, then open Balance to see whether the game meets it.",
  },
];

/** The game's files, to edit, open and download. */
export function Files(props: Props): JSX.Element {
  const { game, work, change, place, move, visit, rules, inspection, target, onArrive } = props;
  const importer = useImport(props);
  const picker = useRef<HTMLInputElement>(null);
  const wanted = tablesOf(work, rules);
  const unused = unusedTablesOf(work, wanted);
  const tabs = [...wanted, ...TEXT_TABS, ...unused];
  const open = tabs.find(({ id }) => id === place.file) ?? tabs[0];
  const isUnused = unused.some(({ id }) => id === open.id);
  const reportOf = (id: string): FileReport => inspection?.reports[id] ?? NO_REPORT;
  const { problems, notices } = reportOf(open.id);
  const fileCalled = (name: string): Downloadable => ({
    name,
    content: contentIn(work, name) ?? "",
    spec: [...wanted, ...unused].find((table) => table.file === name)?.spec,
  });
  const file = fileCalled(open.file);
  useRevealUndone(props, tabs);

  // The tables of one workbook share a file's name, so the problem itself says which is meant.
  const holders = tabs.filter((tab) => tab.file === target?.file);
  const holder =
    holders.find(({ id }) =>
      reportOf(id).problems.some(
        ({ position }) => position?.line === target?.line && position?.column === target?.column,
      ),
    ) ?? holders[0];
  useLayoutEffect(() => {
    if (holder) {
      move({ file: holder.id });
    }
  }, [target]);

  const editing = { problems, target: holder?.id === open.id ? target : null, onArrive };
  const titles = tabs.map(({ id, title }) => [id, titled(title, reportOf(id).problems.length)]);
  return (
    <section
      class={importer.isHovering ? "card files hovering" : "card files"}
      aria-label="The game's files"
    >
      <Tabs
        label="Files"
        titles={Object.fromEntries(titles)}
        open={open.id}
        onOpen={(id) => move({ file: id })}
      >
        <ImportNews importer={importer} />
        {"spec" in open ? (
          <TablePanel key={open.id} {...props} {...editing} wanted={open} importer={importer} />
        ) : (
          <TextEditor
            key={open.id}
            {...editing}
            label={open.file}
            schema={open.schema}
            text={textIn(work, open.file)}
            onEdit={(content) => change(withFile(work, { name: open.file, content }))}
          />
        )}
        {problems.length > 0 && <Problems problems={problems} onVisit={visit} />}
        {notices.length > 0 && <Problems mild problems={notices} onVisit={visit} />}
        {isUnused && <Cautions texts={["The rules make no use of this file."]} />}
        <p class="aside">
          {"hint" in open
            ? open.hint
            : "Drop CSV, Markdown, xlsx or ods files here, or paste cells from a spreadsheet. Paste a whole table, with its headings, into the first cell."}
        </p>
        <div class="row">
          <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open
          </Button>
          <Button
            icon={Download}
            disabled={!isWorthSaving(file)}
            onClick={() => downloadFile(file)}
          >
            Download
          </Button>
          <Button
            icon={Download}
            onClick={() =>
              downloadAll(
                game.name,
                work.files.map(({ name }) => fileCalled(name)),
              )
            }
          >
            Download all
          </Button>
          {isUnused && (
            <Button
              once
              icon={Trash2}
              onClick={() => change(withoutFile(work, open.file), `Remove ${open.file}`)}
            >
              Remove the file
            </Button>
          )}
        </div>
      </Tabs>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept=".csv,.tsv,.txt,.md,.xlsx,.ods,.yaml,.yml,.html"
        onChange={({ currentTarget }) => {
          importer.openFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </section>
  );
}

function titled(title: string, problems: number): JSX.Element {
  return (
    <>
      {title}{" "}
      {problems > 0 && (
        <span class="count">
          {problems}
          <span class="unseen"> to fix</span>
        </span>
      )}
    </>
  );
}

function ImportNews({
  importer: { report, setReport },
}: {
  importer: Importer;
}): JSX.Element | null {
  const { notes = [], problems = [], offers = [] } = report ?? {};
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [report]);
  return notes.length + problems.length === 0 ? null : (
    <div class="row fill news" ref={box} role="status">
      <div class="offer">
        {problems.length > 0 && <Problems problems={problems} />}
        <Cautions texts={notes} />
        <div class="row">
          {offers.map(({ label, run }) => (
            <Button
              key={label}
              onClick={() => {
                setReport(null);
                run();
              }}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => setReport(null)} />
    </div>
  );
}
