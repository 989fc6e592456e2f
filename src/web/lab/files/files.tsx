import { Download, FolderOpen, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "../../../core/attempt.js";
import type { Position } from "../../../core/error.js";
import { capitalised } from "../../../report/parts/figures.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { contentIn, textIn, withFile, withoutFile } from "../../../rules/folder/folder.js";
import { tablesOf, unusedTablesOf, type WantedTable } from "../../../rules/folder/tables.js";
import { GOALS_SCHEMA } from "../../../rules/goals/schema.js";
import type { Rulebook } from "../../../rules/model.js";
import { RULEBOOK_SCHEMA } from "../../../rules/rulebook/schema.js";
import type { Schema } from "../../../rules/schema-parts.js";
import type { FileReport, Inspection } from "../../game-files/inspect.js";
import { Button } from "../../parts/button.js";
import { download } from "../../parts/download.js";
import { Cautions, Problems } from "../../parts/problems.js";
import { Tabs } from "../../parts/tabs.js";
import type { LabProps } from "../../saved/lab-props.js";
import { folderDownload, type SavedFile, tableDownload, textDownload } from "./downloads.js";
import { ImportNews } from "./import-news.js";
import { TablePanel } from "./table-panel.js";
import { TextEditor } from "./text-editor.js";
import { useImport } from "./use-import.js";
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
  const { game, content: folder, change, place, move, visit, rules, target, onArrive } = props;
  const importer = useImport(props);
  const picker = useRef<HTMLInputElement>(null);
  const wanted = tablesOf(folder, rules).map((it) => ({ ...it, title: capitalised(it.title) }));
  const unused = unusedTablesOf(folder, wanted);
  const tabs = [...wanted, ...TEXT_TABS, ...unused];
  const open = tabs.find(({ id }) => id === place.file) ?? tabs[0];
  const isUnused = unused.some(({ id }) => id === open.id);
  const reportOf = (id: string): FileReport => props.inspection?.reports[id] ?? NO_REPORT;
  const { problems, notices } = reportOf(open.id);
  const save = (make: () => SavedFile): void => {
    const { value, problems } = attempt(make);
    if (value) {
      download(value.name, value.bytes);
    }
    const lead = { message: "Nothing was downloaded, since the command could not read it." };
    importer.setReport({ notes: value?.leftOut, problems: problems && [lead, ...problems] });
  };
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
          <TablePanel
            key={open.id}
            {...props}
            {...editing}
            tables={[...wanted, ...unused]}
            wanted={open}
            importer={importer}
          />
        ) : (
          <TextEditor
            key={open.id}
            {...editing}
            label={open.file}
            schema={open.schema}
            text={textIn(folder, open.file)}
            onEdit={(content) => change(withFile(folder, { name: open.file, content }))}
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
        <div class="cluster">
          <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open
          </Button>
          <Button
            icon={Download}
            disabled={!contentIn(folder, open.file)}
            onClick={() =>
              save(() =>
                "spec" in open ? tableDownload(folder, open) : textDownload(folder, open.file),
              )
            }
          >
            Download
          </Button>
          <Button
            icon={Download}
            onClick={() => save(() => folderDownload(game.name, folder, rules))}
          >
            Download all
          </Button>
          {isUnused && (
            <Button
              once
              icon={Trash2}
              onClick={() => change(withoutFile(folder, open.file), `Remove ${open.file}`)}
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
