import { Download, FolderOpen } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Position, Problem } from "../../../core/error.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { writeGrid } from "../../../rules/roster/grid.js";
import { Button } from "../../parts/button.js";
import { download } from "../../parts/download.js";
import { Problems } from "../../parts/problems.js";
import { Tabs } from "../../parts/tabs.js";
import type { LabFile } from "../../work/work.js";
import type { Inspection } from "../inspect.js";
import type { LabProps } from "../lab.js";
import { Editor } from "./editor.js";
import { openFile } from "./open-file.js";
import { RosterTable } from "./roster-table.js";

interface Props extends LabProps {
  readonly inspection: Inspection | undefined;
  /** A place to put the cursor. */
  readonly place: Position | null;
  readonly onArrive: () => void;
}

const NONE: readonly Problem[] = [];
const HINTS: Readonly<Record<LabFile, string>> = {
  roster: "Drop a CSV or xlsx file here, or paste cells from a spreadsheet.",
  rulebook: "Edit the rules, and the answers follow. A line that starts with # is a note.",
  goals: "Say what fair means, then open Balance to see whether the game meets it.",
};

/** The game's three files, to edit, open and download. */
export function Files({
  work,
  change,
  replace,
  visit,
  inspection,
  place,
  onArrive,
}: Props): JSX.Element {
  const { file } = work;
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<readonly Problem[] | null>(null);
  const [hovering, setHovering] = useState(false);
  const problems = inspection?.problems[file] ?? NONE;

  const open = async (chosen: File | undefined): Promise<void> => {
    const opened = chosen && (await openFile(chosen, work.rulebook));
    setRefusal(opened?.problems ?? null);
    if (opened?.value) {
      replace(`Opened ${chosen?.name}.`, opened.value);
    }
  };
  // Anywhere in the window, since a file that missed would make the browser leave the page.
  useEffect(() => {
    const listening = new AbortController();
    const intercept = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        setHovering(event.type === "dragover");
        if (event.type === "drop") {
          open(event.dataTransfer.files[0]);
        }
      }
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, intercept, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  });
  // The mark tells Excel that the roster is UTF-8.
  const save = (): void =>
    download(USUAL_FILES[file], file === "roster" ? `\ufeff${writeGrid(work.roster)}` : work[file]);
  const title = (name: LabFile, text: string): JSX.Element => {
    const count = inspection?.problems[name].length ?? 0;
    return (
      <>
        {text}{" "}
        {count > 0 && (
          <span class="count">
            {count}
            <span class="unseen"> to fix</span>
          </span>
        )}
      </>
    );
  };

  const shared = { problems, place, onArrive };
  return (
    <section class={hovering ? "card files hovering" : "card files"} aria-label="The game's files">
      <Tabs
        label="Files"
        titles={{
          roster: title("roster", "Roster"),
          rulebook: title("rulebook", "Rules"),
          goals: title("goals", "Goals"),
        }}
        open={file}
        onOpen={(name) => change({ file: name })}
      >
        {file === "roster" ? (
          <RosterTable
            {...shared}
            grid={work.roster}
            onEdit={(roster) => change({ roster })}
            onReplace={(what, roster) => replace(what, { roster })}
            onPasteAll={(text) => open(new File([text], "the pasted cells"))}
          />
        ) : (
          <Editor
            key={file}
            {...shared}
            label={USUAL_FILES[file]}
            text={work[file]}
            onEdit={(text) => change({ [file]: text })}
          />
        )}
        {refusal && <Problems problems={refusal} />}
        {problems.length > 0 && <Problems problems={problems} onVisit={visit} />}
        {file === "roster" &&
          inspection?.notices.map((notice) => (
            <p key={notice} class="caution">
              {notice}
            </p>
          ))}
        {file === "rulebook" &&
          inspection?.rulebookNotices.map(({ message, position }) => (
            <p key={position} class="caution">
              Line {position?.line}: {message.replaceAll("`", "")}
            </p>
          ))}
        <div class="row spread">
          <p class="aside hint">{HINTS[file]}</p>
          <div class="row">
            <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
              Open
            </Button>
            <Button icon={Download} onClick={save}>
              Download
            </Button>
          </div>
        </div>
      </Tabs>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.xlsx,.yaml,.yml"
        onChange={({ currentTarget }) => {
          open(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
    </section>
  );
}
