// Embeds the language's reference, so that the manual is the one source of the page's reference, the
// editor's help and the schema's descriptions.
//
// The reference is rulebook.md and the pages in its first table. A table there whose first heading is
// in GROUP defines names: each code span in a row's first cell starts with one, and the last cell is
// its line of help.
import { readFileSync, writeFileSync } from "node:fs";
import { Marked } from "marked";

const FIRST_PAGE = "rulebook.md";
const GROUP = /^(Key|Key of .+|Statement|Keyword|Function|Name|Name on a fighter|Event)$/;
const NO_OPTIONS = new Marked();

function tokensOf(page) {
  return NO_OPTIONS.lexer(readFileSync(`docs/${page}`, "utf8"));
}

function pagesListedIn(page) {
  const contents = tokensOf(page).find(({ type }) => type === "table");
  return contents.rows.map((row) => row.at(-1).tokens[0].href);
}

function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

/** Without links and emphasis. Code keeps its backticks. */
function plain(tokens) {
  return tokens.map((token) => (token.tokens ? plain(token.tokens) : token.raw)).join("");
}

function textOf(token) {
  if (token.type === "table") {
    return token.rows.map((row) => row.map((cell) => plain(cell.tokens)).join(" ")).join("\n");
  }
  return token.type === "list" ? token.items.map(textOf).join("\n") : plain(token.tokens ?? []);
}

function sectionsOf(page) {
  const sections = [];
  for (const token of tokensOf(page)) {
    if (token.type === "heading") {
      sections.push({ id: `${page}#${anchorOf(token.text)}`, page, heading: token, body: [] });
    } else {
      sections.at(-1).body.push(token);
    }
  }
  return sections;
}

function namesIn({ id, body }) {
  const tables = body.filter(({ type, header }) => type === "table" && GROUP.test(header[0].text));
  return tables.flatMap(({ header, rows }) =>
    rows.flatMap((row) =>
      row[0].tokens
        .filter(({ type }) => type === "codespan")
        .map(({ text: usage }) => ({
          group: header[0].text,
          name: /\w+/.exec(usage)[0],
          usage,
          text: plain(row.at(-1).tokens),
          section: id,
        })),
    ),
  );
}

const sections = [FIRST_PAGE, ...pagesListedIn(FIRST_PAGE)].flatMap(sectionsOf);

/** A link to a page that is not embedded becomes its text. */
function htmlOf({ page, body }) {
  const renderer = {
    link({ href, tokens }) {
      const [file, anchor] = href.split("#");
      const target = sections.find((it) =>
        anchor ? it.id === `${file || page}#${anchor}` : it.page === file,
      );
      const text = this.parser.parseInline(tokens);
      return target ? `<a href="#" data-section="${target.id}">${text}</a>` : text;
    },
    code({ lang, text }) {
      const file = /(?:file|append)=(\S+)/.exec(lang)?.[1];
      const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      return `<figure>${file ? `<figcaption>${file}</figcaption>` : ""}<pre>${escaped}</pre></figure>`;
    },
  };
  return new Marked({ renderer }).parser(body);
}

function embed(path, name, value) {
  writeFileSync(path, `export const ${name} = ${JSON.stringify(value, null, 2)};\n`);
}

embed("src/rules/glossary.generated.ts", "EMBEDDED", sections.flatMap(namesIn));
embed(
  "src/web/lab/help/reference.generated.ts",
  "EMBEDDED",
  sections.map((section) => ({
    id: section.id,
    page: section.page,
    title: plain(section.heading.tokens).replaceAll("`", ""),
    text: section.body.map(textOf).join("\n").trim(),
    html: htmlOf(section),
  })),
);
