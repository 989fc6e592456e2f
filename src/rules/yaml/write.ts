/** Text as YAML reads it back, also inside brackets. */
export function yamlText(text: string): string {
  return /^[\p{L}\p{N}](?:[\p{L}\p{N} ./_-]*[\p{L}\p{N}.])?$/u.test(text)
    ? text
    : JSON.stringify(text);
}

export function yamlList(texts: readonly string[]): string {
  return `[${texts.map(yamlText).join(", ")}]`;
}

/** A list, but without its brackets if it has one item. */
export function yamlTexts(texts: readonly string[]): string {
  return texts.length === 1 ? yamlText(texts[0]) : yamlList(texts);
}
