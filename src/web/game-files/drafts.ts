import { ifReadable } from "../../core/attempt.js";
import { quote } from "../../core/text.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import { ChoiceNeeded } from "../../rules/draft/choice-needed.js";
import { type DraftOptions, draftRulebook } from "../../rules/draft/draft.js";
import type { GameFile } from "../../rules/folder/folder.js";
import { openFile } from "../../table/open/open-file.js";
import type { NamedGame } from "../saved/content.js";

/** A game made for a spreadsheet, and what was guessed in making it. */
export interface DraftGame {
  readonly game: NamedGame<"lab">;
  readonly notes: readonly string[];
}

/** A new game on offer, or a question whose answers each lead to one. */
export type DraftOffer = { readonly label: string } & (
  | DraftGame
  | { readonly question: string; readonly answers: readonly DraftOffer[] }
);

const MOST_ANSWERS = 24;

/** A game for each file that could be a roster. The other files come along, unused. */
export function draftsFor(files: readonly GameFile[]): DraftOffer[] {
  return files.flatMap((file) => {
    const label = `Start a new game from ${files.length > 1 ? file.name : "it"}`;
    return offer(label, file, files, { path: file.name });
  });
}

function offer(
  label: string,
  roster: GameFile,
  files: readonly GameFile[],
  options: DraftOptions,
): DraftOffer[] {
  const made = ifReadable((): DraftOffer => {
    try {
      const { text, notes } = draftRulebook(openFile(roster.content, roster.name), options);
      const rules = { name: USUAL_FILES.rulebook, content: text };
      const content = { files: [rules, ...files], roster: roster.name };
      return {
        label,
        game: { view: "lab", name: roster.name.replace(/\.\w+$/, ""), content },
        notes,
      };
    } catch (error) {
      if (!(error instanceof ChoiceNeeded)) {
        throw error;
      }
      const { option, question, choices } = error;
      const answers = choices
        .filter((choice, at) => at < MOST_ANSWERS || choice === "none")
        .flatMap((choice) =>
          offer(choice === "none" ? "None of them" : quote(choice), roster, files, {
            ...options,
            [option]: choice,
          }),
        );
      return { label, question, answers };
    }
  });
  return made ? [made] : [];
}
