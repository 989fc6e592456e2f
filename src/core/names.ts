import { listed, quote } from "./text.js";

/** One spelling for names that differ only in case, spacing or how an accent or mark was typed. */
export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐–—]/g, "-")
    .replace(/[\s_\p{Cf}]+/gu, "");
}

const LONGEST_COMPARED = 64;

/** Up to three known names that a mistyped one may have meant, the likeliest first. */
export function nearest(name: string, known: Iterable<string>): string[] {
  const typed = fold(name).slice(0, LONGEST_COMPARED);
  const tolerance = Math.max(1, Math.floor(typed.length / 3));
  const near: { name: string; distance: number }[] = [];
  for (const candidate of new Set(known)) {
    const folded = fold(candidate).slice(0, LONGEST_COMPARED);
    if (Math.abs(folded.length - typed.length) <= tolerance) {
      const distance = editDistance(typed, folded);
      if (distance <= tolerance) {
        near.push({ name: candidate, distance });
        continue;
      }
    }
    if (typed.length >= 3 && folded.includes(typed)) {
      near.push({ name: candidate, distance: tolerance + 1 });
    }
  }
  return near
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map((candidate) => candidate.name);
}

/** ` Did you mean "speed"?`, to end a message with, or nothing where no name is near. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const near = nearest(name, known);
  return near.length > 0 ? ` Did you mean ${listed(near.map(quote), "or")}?` : "";
}

/** Swapping two neighbours counts as one edit, since it is one slip of the fingers. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], older[j - 2] + 1);
      }
    }
    older = last;
    last = row;
  }
  return last[b.length];
}
