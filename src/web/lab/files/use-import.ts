import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { problemsOf, withoutFlags } from "../../../core/attempt.js";
import { quote } from "../../../core/text.js";
import { USUAL_FILES } from "../../../rules/builtin-files.js";
import { withFile } from "../../../rules/folder/folder.js";
import { LIMITS } from "../../../rules/limits.js";
import { badFile, checkFileSize, tooLarge } from "../../../table/table.js";
import type { DraftOffer } from "../../game-files/drafts.js";
import { type Imported, type IncomingFile, isYaml } from "../../game-files/import.js";
import { PASTED } from "../../game-files/placing.js";
import { runJob } from "../../jobs/start-job.js";
import type { LabProps } from "../../saved/lab-props.js";
import { takeIn } from "../../sharing/address.js";
import { enclosedIn } from "../../sharing/enclosed.js";
import { readSharedGames } from "../../sharing/shared-games.js";

/** What there is to say of the last file or paste. It stands until the next, or an undo. */
export interface ImportReport extends Partial<Pick<Imported, "notes" | "problems">> {
  /** Problems that show only on request. */
  readonly reasons?: Imported["problems"];
  readonly offers?: readonly ImportOffer[];
  /** Offers of which the user must read several to pick one, so they are listed in a menu. */
  readonly menu?: { readonly label: string; readonly options: readonly ImportOffer[] };
}

export interface ImportOffer {
  readonly label: string;
  readonly run: () => void;
}

export interface Importer {
  readonly report: ImportReport | null;
  readonly setReport: (report: ImportReport | null) => void;
  readonly isHovering: boolean;
  readonly openFiles: (files: readonly File[]) => Promise<void>;
  /** Text that has headings of its own, in place of the open table. */
  readonly openPasted: (text: string) => Promise<void>;
}

/** A table with more problems than this is likelier to be another game's than to need mending. */
const MOST_REASONS = 3;
const STRANDED_GOALS = "The goals are those from before, and do not fit what came.";

/** Takes files and pasted tables into the open game, as one step to undo. */
export function useImport(props: LabProps): Importer {
  const { workspace, change, move } = props;
  const [report, setReport] = useState<ImportReport | null>(null);
  const [isHovering, setHovering] = useState(false);
  // An offer may be taken up after more edits, and must keep those.
  const latest = useRef(props);
  const isUndone = props.game.history.done < latest.current.game.history.done;
  latest.current = props;
  useLayoutEffect(() => {
    if (isUndone) {
      setReport(null);
    }
  });

  const draftOffer = (draft: DraftOffer): ImportOffer => ({
    label: draft.label,
    run: () => {
      if ("question" in draft) {
        setReport({ notes: [draft.question], offers: draft.answers.map(draftOffer) });
      } else {
        workspace.add(draft.game);
        const lines = [
          "The rules are a guess from the file.",
          ...draft.notes.map((it) => `• ${withoutFlags(it)}`),
        ];
        workspace.announce({ text: lines.join("\n") });
      }
    },
  });
  const clearGoals = (): void =>
    change(
      withFile(latest.current.content, { name: USUAL_FILES.goals, content: "" }),
      "Clear the goals",
    );
  /** With `anyway`, even a table that the reader refuses is taken. */
  const take = async (
    files: readonly IncomingFile[],
    anyway?: { sheet?: string },
  ): Promise<void> => {
    const { content: folder, place } = latest.current;
    const request = { folder, files, open: place.file, sides: place.sides, ...anyway };
    const { value, problems } = await runJob("importFiles", request);
    const names = files.map(({ name }) => name).join(", ");
    if (value && "readings" in value) {
      const { name, line, readings } = value;
      const options = readings.map(({ encoding, title, sample }) => ({
        label: `${sample} (${title})`,
        run: () => take(files.map((it) => (it.name === name ? { ...it, encoding } : it))),
      }));
      const message = `Line ${line} of ${name} is not UTF-8 text, so nothing has changed. Save the file as UTF-8 (in Excel, "CSV UTF-8"), or choose the encoding in which its words look right.`;
      setReport({ problems: [{ message }], menu: { label: `Encoding of ${name}`, options } });
    } else if (!value?.opened) {
      setReport({ problems: value?.problems ?? problems });
    } else if (value.misfit && !anyway) {
      const { sheets, drafts } = value.misfit;
      const lead = { message: `These rules cannot read ${names}, so nothing has changed.` };
      const offers = [
        ...sheets.map((sheet) => ({
          label: `Read the sheet ${quote(sheet)}`,
          run: () => take(files, { sheet }),
        })),
        ...drafts.map(draftOffer),
        {
          label: `Put ${files.length > 1 ? "them" : "it"} in this game anyway`,
          run: () => take(files, {}),
        },
      ];
      const isOtherGame = drafts.length > 0 && value.problems.length > MOST_REASONS;
      setReport(
        isOtherGame
          ? { notes: [lead.message], reasons: value.problems, offers }
          : { problems: [lead, ...value.problems], offers },
      );
    } else {
      change(value.folder, `Open ${names}`);
      const isSameMatch = value.keepsSides && !anyway;
      move({ file: value.opened, ...(!isSameMatch && { sides: ["", ""], vary: ["", ""] }) });
      setReport({
        notes: [...value.notes, ...(value.strandsGoals ? [STRANDED_GOALS] : [])],
        problems: value.misfit ? [] : value.problems,
        offers: value.strandsGoals ? [{ label: "Clear the goals", run: clearGoals }] : [],
      });
    }
  };
  const openFiles = async (files: readonly File[]): Promise<void> => {
    const page = files.length === 1 && /\.html?$/i.test(files[0].name) && (await files[0].text());
    const enclosed = page && enclosedIn(new DOMParser().parseFromString(page, "text/html"));
    if (enclosed) {
      location.hash = await takeIn(workspace, "page", () =>
        readSharedGames(enclosed, files[0].name),
      );
    } else if (files.length > 0) {
      await Promise.all(files.map(read)).then(take, (error) =>
        setReport({ problems: problemsOf(error) }),
      );
    }
  };

  // Anywhere in the window, since a file that missed would make the browser leave the page.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const intercept = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        setHovering(event.type === "dragover");
        if (event.type === "drop") {
          openFiles([...event.dataTransfer.files]);
        }
      }
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, intercept, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  });

  const openPasted = (source: string): Promise<void> => take([{ name: PASTED, source }]);
  return { report, setReport, isHovering, openFiles, openPasted };
}

async function read(file: File): Promise<IncomingFile> {
  if (isYaml(file.name) && file.size > LIMITS.rulebookBytes) {
    throw tooLarge(file.name, `${LIMITS.rulebookBytes / 2 ** 10} KB`);
  }
  checkFileSize(file.name, file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw badFile(file.name, "cannot be read. If it is a folder, drop the files that are in it.");
  });
  return { name: file.name, source: new Uint8Array(buffer) };
}
