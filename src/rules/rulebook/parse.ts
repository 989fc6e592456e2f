import { checkFileOptions } from "../../core/arguments.js";
import type { Rulebook } from "../model.js";
import { checkScripts } from "../script/all-scripts.js";
import { readYaml } from "../yaml/read.js";
import { checkFormat, readKeys } from "../yaml/values.js";
import { readDeclarations } from "./declarations.js";
import { RULEBOOK_KEYS } from "./keys.js";
import { readSettings } from "./settings.js";

/** Reads and checks a whole rulebook, or throws a `WhoWinsError` that lists what is wrong with it. */
export function parseRulebook(
  source: string | Uint8Array,
  options: { file?: string } = {},
): Rulebook {
  checkFileOptions(options);
  const root = readYaml(source, options.file ?? "whowins.yaml", "rulebook");
  const { file, text } = root.source;
  // Scripts are checked only once all that they may name has been read, or one slip would cause
  // a message at each use of its name.
  const { settings, book } = root.source.complete(() => {
    checkFormat(root, "A rulebook");
    const keys = readKeys(root, "A rulebook", RULEBOOK_KEYS);
    const { by, ...settings } = readSettings(keys);
    return { settings, book: readDeclarations(root, keys, by) };
  });
  const checked = root.source.complete(() => checkScripts(book));
  const { sheets, stats, constants, words } = book;
  const notices = root.source.notices();
  return {
    file,
    text,
    ...settings,
    sheets,
    stats,
    constants,
    words: words.spellings,
    ...checked,
    notices,
  };
}
