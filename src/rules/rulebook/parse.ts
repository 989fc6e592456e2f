import { checkFileOptions } from "../../core/arguments.js";
import { quote } from "../../core/text.js";
import { checkBuild } from "../builds/check.js";
import { readBuild } from "../builds/read.js";
import type { Rulebook } from "../model.js";
import { checkScripts } from "../script/all-scripts.js";
import { readYaml } from "../yaml/read.js";
import { checkFormat, readKeys } from "../yaml/values.js";
import { readDeclarations } from "./declarations.js";
import { checkAddedAim, checkAddedMeasures, readAim, readMeasures } from "./measures.js";
import { lacksEach } from "./sections/initiative.js";
import { RULEBOOK_KEYS } from "./sections/keys.js";
import { Labels, readEach } from "./sections/names.js";
import { readSettings } from "./settings.js";

export interface RulebookOptions {
  /** What messages call the file. */
  readonly file?: string;
  /** Formulas by name, to add to the rulebook's own measures. */
  readonly measures?: Readonly<Record<string, string>>;
  /** A formula, in place of the rulebook's own `aim`. */
  readonly aim?: string;
}

/** Reads and checks a whole rulebook, or throws a `WhoWinsError` that lists what is wrong with it. */
export function parseRulebook(
  source: string | Uint8Array,
  options: RulebookOptions = {},
): Rulebook {
  checkFileOptions(options);
  const { measures: added = {} } = options;
  checkAddedMeasures(added);
  checkAddedAim(options.aim);
  const root = readYaml(source, options.file ?? "whowins.yaml", "rulebook");
  const { file, text } = root.source;
  // Scripts are checked only once all that they may name has been read, or one slip would cause
  // a message at each use of its name.
  const { settings, book, builds, isEachLeftOut } = root.source.complete(() => {
    checkFormat(root, "A rulebook");
    const keys = readKeys(root, "A rulebook", RULEBOOK_KEYS);
    const { by, gauge, ...settings } = readSettings(keys);
    const declared = readDeclarations(root, keys, { by, gauge });
    const measures = readMeasures(root.source, keys.measures, added);
    const aim = readAim(root.source, keys.aim, options.aim);
    const book = { ...declared, measures, aim, summonSlots: settings.summonSlots };
    const labels = new Labels();
    const builds = readEach(keys.builds, "`builds`", (entry) => {
      labels.claim(entry.key, `the build ${quote(entry.key.text)}`);
      return readBuild(entry, declared);
    });
    return { settings, book, builds, isEachLeftOut: lacksEach(keys.initiative) };
  });
  const checked = root.source.complete(() =>
    checkScripts(book, isEachLeftOut, (rules) => builds.map((build) => checkBuild(build, rules))),
  );
  const { sheets, stats, constants, words } = book;
  return {
    file,
    text,
    ...settings,
    sheets,
    stats,
    constants,
    words: words.spellings,
    ...checked,
    addedMeasures: { ...added },
    notices: [],
  };
}
