// Installs and builds whatever is missing or stale. It writes only to standard error, so that the
// output of the command that follows, or of `npm pack --json`, stays clean.
// An install from git runs it as `postprepare`. As `prepare`, npm 12 would warn of it on every install.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["src", "rulebooks", "docs", "scripts"];
const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json"];
const STAMP = "dist/.sources";

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const locked = readJson("package-lock.json")?.packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`)?.version;
    return installed && (!locked || installed === locked[`node_modules/${name}`]?.version);
  });
}

/** A hash of contents, since a checkout or a copy changes the dates of files. */
function fingerprint() {
  const paths = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash("sha256");
  for (const path of [...SETTINGS, ...paths.sort()]) {
    if (!path.includes(".generated.") && statSync(path, { throwIfNoEntry: false })?.isFile()) {
      hash.update(path).update(readFileSync(path));
    }
  }
  return hash.digest("hex");
}

function isBuilt(sources) {
  return (
    [STAMP, readJson("package.json").bin.whowins].every(existsSync) &&
    readFileSync(STAMP, "utf8") === sources
  );
}

function step(doing, command, args, options = {}) {
  console.error(`${doing} whowins…`);
  if (spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options }).status !== 0) {
    console.error(`${doing} whowins failed.`);
    process.exit(1);
  }
}

if (!isInstalled()) {
  const flags =
    "--no-save --include=dev --global=false --ignore-scripts --no-audit --no-fund --loglevel=warn";
  // On Windows npm is a batch file, which only a shell can start.
  step("Installing the packages for", `npm install ${flags}`, [], { shell: true });
}

const sources = fingerprint();
if (!isBuilt(sources)) {
  step("Building", process.execPath, ["scripts/build.mjs"]);
  writeFileSync(STAMP, sources);
}
