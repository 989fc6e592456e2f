// Writes the `*.generated.*` sources, which git ignores.
import "./embed-rulebooks.mjs";
