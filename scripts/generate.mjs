// Writes the `*.generated.*` sources, which git ignores.
import "./embed-manual.mjs";
import "./embed-rulebooks.mjs";
import "./generate-parser.mjs";
