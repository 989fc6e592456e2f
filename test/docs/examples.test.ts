// Runs the examples in README.md and docs/*.md. Each `## ` section is one test, whose blocks run in
// order in an empty folder. A block's opening line says what it is:
//
//   ```console               `$ whowins …`, `$ echo TEXT | whowins …` or `$ cat FILE`, each followed by
//                            what it prints, both streams together. What follows a "? " is typed in.
//   ```console status=2      The same, but the last command must exit with that status, not 0.
//   ```yaml file=NAME        Writes the file, whatever the language. `append=NAME` adds to its end.
//   ```diff file=NAME        Edits the file: lines start with a space, - or +.
//   ```js                    Runs against the built package. Its `// → ` comments are what it prints.
//
// In output, a line that is only … stands for any lines, and … within a line for any text.
// Other blocks, such as ```sh, and any marked `skip`, are not run.
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../cli/run.js";
import { brokenLinks, PAGES, sectionsOf } from "./pages.js";
import { isExample, runExample } from "./runner.js";

describe.each(PAGES)("%s", (page) => {
  test("its links lead somewhere", () => {
    expect(brokenLinks(page)).toEqual([]);
  });

  for (const { heading, blocks } of sectionsOf(page)) {
    const examples = blocks.filter(isExample);
    if (examples.length > 0) {
      test(heading, () => {
        const folder = scratchFolder();
        for (const example of examples) {
          runExample(example, folder);
        }
      });
    }
  }
});
