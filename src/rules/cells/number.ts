export type DecimalMark = "." | ",";

/** What a text is worth with each decimal mark, or null where it is no number with that mark. */
export type Readings = Readonly<Record<DecimalMark, number | null>>;

const LONGEST_NUMBER = 64;

function notation(decimal: string, group: string): RegExp {
  const thousands = String.raw`[1-9]\d{0,2}(?<group>[${group}\s'’])\d{3}(?:\k<group>\d{3})*`;
  const lakhs = String.raw`[1-9]\d?(?:,\d\d)+,\d{3}`;
  return new RegExp(
    String.raw`^(?<sign>[-+]?)\s*(?=[${decimal}]?\d)(?<whole>\d*|${thousands}|${lakhs})` +
      String.raw`(?:[${decimal}](?<fraction>\d*))?(?:e(?<power>[-+]?\d{1,3}))?\s*(?<percent>%?)$`,
    "i",
  );
}

const NOTATIONS: Record<DecimalMark, RegExp> = {
  ".": notation(".", ","),
  ",": notation(",", "."),
};

/** `1,200` has two readings, `0,5` has one, and `60%` is the same both ways. */
export function readings(text: string): Readings {
  if (/^\d{1,15}$/.test(text)) {
    return { ".": Number(text), ",": Number(text) };
  }
  const plain = withPlainSigns(text);
  return { ".": read(plain, "."), ",": read(plain, ",") };
}

/** Word processors write a minus as a dash, and East Asian keyboards type full-width digits. */
export function withPlainSigns(text: string): string {
  return text.replace(/[−–‐‑]/g, "-").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}

/** The decimal mark that a text proves its writer to use, if it proves one. */
export function provenMark(text: string): DecimalMark | null {
  const { ".": point, ",": comma } = readings(text);
  if ((point === null) === (comma === null)) {
    return null;
  }
  return point === null ? "," : ".";
}

function read(text: string, mark: DecimalMark): number | null {
  const parts = text.length <= LONGEST_NUMBER ? NOTATIONS[mark].exec(text)?.groups : undefined;
  if (!parts) {
    return null;
  }
  // Moving the point, where dividing would round again, makes 6.1% the same double as 0.061.
  const power = Number(parts.power ?? 0) - (parts.percent ? 2 : 0);
  const digits = `${parts.whole.replace(/\D/g, "")}.${parts.fraction ?? ""}`;
  const value = Number(`${parts.sign}${digits}e${power}`);
  return Number.isFinite(value) ? value + 0 : null;
}
