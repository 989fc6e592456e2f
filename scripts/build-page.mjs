// Builds dist/whowins.html: the page, with its script, styles and fonts inside it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

const packages = new Set();

async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none",
    target: ["chrome123", "firefox121", "safari17.5"],
    loader: { ".woff2": "dataurl" },
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) {
      packages.add(name);
    }
  }
  return outputFiles[0].text;
}

// Workers inherit the policy, and compile rulebooks with `new Function`: hence 'unsafe-eval'.
// The editor writes its own style sheet: hence 'unsafe-inline' for styles.
function policyFor(script) {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

const [code, style] = await Promise.all([bundle("src/web/script.ts"), bundle("src/web/page.css")]);
// After `<!--`, a browser can miss the end of a script.
const script = code.replaceAll("<!--", "\\x3c!--");
const parts = {
  policy: policyFor(script),
  icon: encodeURIComponent(readFileSync("src/web/icon.svg", "utf8")),
  style: `<style>${style}</style>`,
  script: `<script id="whowins">${script}</script>`,
  licences: licencesOf([...packages].sort()).replaceAll("-->", "->"),
};
writeFileSync(
  "dist/whowins.html",
  readFileSync("src/web/page.html", "utf8").replace(/\$(\w+)\$/g, (_, name) => parts[name]),
);
