import { refusal } from "../../core/arguments.js";
import { Dialogue, offerSamples } from "../dialogue.js";
import { colours, flow, shellWord } from "../output.js";
import { COMMANDS, type CommandEntry } from "./command-list.js";

const ENTRIES: readonly CommandEntry[] = COMMANDS.filter(({ menu }) => menu);

/** The arguments of the command that the player picks, or nothing if they would rather leave. */
export async function chooseFromMenu(): Promise<string[] | undefined> {
  const dialogue = new Dialogue();
  const nameWidth = Math.max(...ENTRIES.map(({ name }) => name.length));
  await dialogue.say(colours.bold("WHO WINS?"));
  for (const [index, { name, group, summary }] of ENTRIES.entries()) {
    if (group !== ENTRIES[index - 1]?.group) {
      await dialogue.say(`\n${group}`);
    }
    const label = `${String(index + 1).padStart(3)}) ${name.padEnd(nameWidth)}  `;
    const line = flow(label + summary, process.stdout, label.length);
    await dialogue.say(line.replace(name, colours.cyan(name)));
  }
  await dialogue.say(
    colours.dim(`\n${flow("Enter alone answers any question with a sample.", process.stdout)}`),
  );

  offerSamples();
  for (;;) {
    const entry = await dialogue.ask({
      prompt: `Which one (1 to ${ENTRIES.length}, or q to quit)? `,
      about: "a choice",
      read: readEntry,
      sample: "1",
      wholeLine: true,
    });
    if (!entry) {
      return undefined;
    }
    if (!entry.confirm || (await agrees(dialogue, entry.confirm))) {
      const args = [entry.name, ...(entry.menu ?? [])];
      const typed = args.map(shellWord);
      await dialogue.say(`\n${colours.dim(`$ whowins ${typed.join(" ")}`)}\n`);
      return args;
    }
  }
}

function agrees(dialogue: Dialogue, question: string): Promise<boolean> {
  const read = (text: string): boolean => {
    if (!/^(y|yes|n|no)$/i.test(text)) {
      throw refusal("The answer", "y or n", text);
    }
    return /^y/i.test(text);
  };
  const prompt = `${question} (y/N)? `;
  return dialogue.ask({ prompt, about: "yes or no", read, sample: "n", wholeLine: true });
}

function readEntry(text: string): CommandEntry | undefined {
  const word = text.toLowerCase().replace(" ", "-");
  const entry = ENTRIES.find(({ name }, index) => word === name || word === String(index + 1));
  if (!entry && !["q", "quit", "exit"].includes(word)) {
    throw refusal("The choice", `a number from 1 to ${ENTRIES.length}, a name or q`, text);
  }
  return entry;
}
