// Writes the `*.generated.*` sources, which git ignores.
import "./embed-rulebooks.mjs";
import "./generate-parser.mjs";
