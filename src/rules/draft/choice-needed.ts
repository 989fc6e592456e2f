import { WhoWinsError } from "../../core/error.js";
import { printable } from "../../core/text.js";
import type { DraftOptions } from "./model.js";

/** The draft cannot go on until the user picks one of these answers. */
export class ChoiceNeeded extends WhoWinsError {
  readonly question: string;
  readonly answers: readonly { readonly label: string; readonly options: DraftOptions }[];

  /** `how` follows the question in the message, and is for a user of the command. */
  constructor(
    file: string,
    { question, answers }: Pick<ChoiceNeeded, "question" | "answers">,
    how: string,
  ) {
    super("roster", `${printable(file)}: ${question} ${how}`);
    this.question = question;
    this.answers = answers;
  }
}
