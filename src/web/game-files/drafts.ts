import { ifReadable } from "../../core/attempt.js";
import { USUAL_FILES } from "../../rules/builtin-files.js";
import { ChoiceNeeded } from "../../rules/draft/choice-needed.js";
import { draftRulebook } from "../../rules/draft/draft.js";
import type { DraftOptions, RulebookDraft } from "../../rules/draft/model.js";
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

/** A game for each file that could be a roster or a sheet of cards. The other files come along, unused. */
export function draftsFor(files: readonly GameFile[]): DraftOffer[] {
  return files.flatMap((file) => {
    const from = files.length > 1 ? file.name : "it";
    const offers = (label: string, options: DraftOptions): DraftOffer[] => {
      try {
        const draft = draftRulebook(openFile(file.content, file.name), options);
        const asCards = draft.mayBeCards
          ? offers(`Start a card game from ${from}`, { ...options, cards: true })
          : [];
        return [{ label, game: gameFrom(draft, file, files), notes: draft.notes }, ...asCards];
      } catch (error) {
        if (!(error instanceof ChoiceNeeded)) {
          throw error;
        }
        const answers = error.answers.flatMap(
          (it) => ifReadable(() => offers(it.label, { ...options, ...it.options })) ?? [],
        );
        return [{ label, question: error.question, answers }];
      }
    };
    return ifReadable(() => offers(`Start a new game from ${from}`, { path: file.name })) ?? [];
  });
}

function gameFrom(
  { text, decks }: RulebookDraft,
  table: GameFile,
  files: readonly GameFile[],
): NamedGame<"lab"> {
  const made = [{ name: USUAL_FILES.rulebook, content: text }, ...(decks ? [decks] : [])];
  const kept = files.filter(({ name }) => name !== decks?.name);
  const content = { files: [...made, ...kept], roster: (decks ?? table).name };
  return { view: "lab", name: table.name.replace(/\.\w+$/, ""), content };
}
