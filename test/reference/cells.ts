export function rowCalled({ sheets }, sheet: string, name: string) {
  const { rows } = sheets.find((it) => it.name === sheet);
  return rows.findIndex((row) => row.name.toLowerCase() === name.toLowerCase());
}

/** A cell of the roster or of a sheet, as a fight holds it. */
export function encode(game, stat, value) {
  if (typeof value === "string") {
    return stat.sheet
      ? rowCalled(game, stat.sheet.name, value)
      : game.rulebook.words.indexOf(value);
  }
  if (value.rows) {
    return {
      rows: value.rows.map(({ name, count }) => ({ row: encode(game, stat, name), count })),
    };
  }
  if (Array.isArray(value)) {
    return value.map((word) => encode(game, stat, word));
  }
  return value.terms ? value : Number(value);
}
