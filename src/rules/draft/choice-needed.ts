import { WhoWinsError } from "../../core/error.js";
import { printable } from "../../core/text.js";

/** The draft cannot go on until the user gives one of its options one of these values. */
export class ChoiceNeeded extends WhoWinsError {
  readonly option: "health" | "sheet";
  readonly question: string;
  readonly choices: readonly string[];

  /** `how` follows the question in the message, and is for a user of the command. */
  constructor(
    file: string,
    { option, question, choices }: Pick<ChoiceNeeded, "option" | "question" | "choices">,
    how: string,
  ) {
    super("roster", `${printable(file)}: ${question} ${how}`);
    this.option = option;
    this.question = question;
    this.choices = choices;
  }
}
