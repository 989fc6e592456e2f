// Writes the `*.generated.*` sources, which git ignores.
