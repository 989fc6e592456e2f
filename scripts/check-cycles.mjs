// Fails if files or folders import each other in a circle, counting imports of types too. Biome's
// own rule sees neither folders nor types. `node scripts/check-cycles.mjs [FOLDER]` checks src by default.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";

const SOURCE = /\.tsx?$/;
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*"(\.\.?\/[^"]+)\.js"/g;

/** Every import of one source file by another, as `{ from, to }` paths within the folder. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((path) => SOURCE.test(path))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
  const byModule = new Map(files.map((path) => [path.replace(SOURCE, ""), path]));
  return files.flatMap((from) =>
    [...readFileSync(join(folder, from), "utf8").matchAll(RELATIVE_IMPORT)]
      .map(([, target]) => ({ from, to: byModule.get(posix.join(posix.dirname(from), target)) }))
      .filter(({ to }) => to !== undefined),
  );
}

/**
 * The two parts that an import joins, within the deepest folder that holds both files. A folder's
 * parts are each subfolder (`a/b/`) and its own files taken together (`a/*`).
 */
function partsOf({ from, to }) {
  const [source, target] = [from, to].map((path) => path.split("/").slice(0, -1));
  let depth = 0;
  while (depth < source.length && source[depth] === target[depth]) {
    depth++;
  }
  const part = (names) =>
    names.length > depth ? `${names.slice(0, depth + 1).join("/")}/` : [...names, "*"].join("/");
  return [part(source), part(target)];
}

/** The circles that a depth-first search meets, each as the imports that lead around it. */
function circles(imports, endsOf) {
  const edges = new Map();
  for (const each of imports) {
    const [source, target] = endsOf(each);
    if (source !== target) {
      edges.set(source, (edges.get(source) ?? new Map()).set(target, each));
    }
  }
  const found = [];
  const seen = new Set();
  const visit = (node, path) => {
    const start = path.findIndex((step) => step.node === node);
    if (start >= 0) {
      found.push(path.slice(start));
    } else if (!seen.has(node)) {
      seen.add(node);
      for (const [next, example] of edges.get(node) ?? []) {
        visit(next, [...path, { node, ...example }]);
      }
    }
  };
  for (const node of edges.keys()) {
    visit(node, []);
  }
  return found;
}

const imports = importsIn(process.argv[2] ?? "src");
for (const circle of [
  ...circles(imports, ({ from, to }) => [from, to]),
  ...circles(imports, partsOf),
]) {
  console.error(`Import cycle: ${[...circle, circle[0]].map(({ node }) => node).join(" -> ")}`);
  for (const { from, to } of circle) {
    console.error(`  ${from} imports ${to}`);
  }
  process.exitCode = 1;
}
