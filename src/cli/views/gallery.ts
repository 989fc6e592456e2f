import { writePlays } from "../../core/play.js";
import {
  BUILTINS,
  BUILTINS_BY_KIND,
  type Builtin,
  type Showcase,
} from "../../rules/builtin-files.js";
import { CLASSIC_GAMES } from "../classic-games.js";
import { colours, shellWord } from "../output.js";
import { labelledLines, proseLines } from "../table.js";

const NAME_WIDTH = Math.max(...BUILTINS.map(({ name }) => name.length));

export function* galleryLines(): Generator<string> {
  yield* proseLines("To play a classic game: whowins NAME", colours.bold);
  yield* labelledLines(Object.entries(CLASSIC_GAMES).map(([topic, text]) => ({ topic, text })));
  yield "";
  yield* proseLines("To start your own from the nearest of these: whowins init NAME", colours.bold);
  for (const { kind, builtins } of BUILTINS_BY_KIND) {
    yield "";
    yield colours.bold(kind);
    for (const builtin of builtins) {
      yield "";
      yield* entryLines(builtin);
    }
  }
}

function* entryLines({ name, about, showcase }: Builtin): Generator<string> {
  yield* labelledLines([
    { topic: name.padEnd(NAME_WIDTH), text: about },
    { topic: "", text: showcase.question },
  ]);
  // A command that is broken over lines could not be pasted.
  yield `${" ".repeat(NAME_WIDTH + 4)}${colours.dim(`${showcaseCommand(showcase)} --rules ${name}`)}`;
}

/** As it is typed in the game's folder. */
export function showcaseCommand(showcase: Showcase): string {
  const { command, sides, against, vary, play, budget } = showcase;
  const options = [
    ...(against ? ["--against", against] : []),
    ...(vary ? ["--vary", vary] : []),
    ...(play ? ["--play", writePlays(play)] : []),
    ...(budget ? ["--budget", String(budget)] : []),
  ];
  return ["whowins", command, ...(sides ?? []), ...options].map(shellWord).join(" ");
}
