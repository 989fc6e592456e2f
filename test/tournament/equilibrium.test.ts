import { expect, test } from "vitest";
import { equilibriumOf } from "../../src/analysis/tournament/equilibrium.js";
import { Random } from "../../src/core/random.js";
import { finish } from "../../src/engine/work.js";

type Rule = (a: number, b: number, random: Random) => number;

/** Each hue beats those just behind it on a wheel, and by a smooth amount. */
const wheel: Rule = (a, b) => {
  const gap = ((a - b + 540) % 360) - 180;
  return 1 / (1 + 10 ** ((-3 * gap * (180 - Math.abs(gap))) / 8100));
};

const RULES: Record<string, Rule> = {
  "a colour wheel": wheel,
  "a wheel with many twins": (a, b, random) => wheel(a - (a % 30), b - (b % 30), random),
  "a wheel of rank two": (a, b) => 0.5 + Math.sin(((a - b) * Math.PI) / 180) / 2,
  "a ladder of near equals": (a, b) => 1 / (1 + 10 ** ((b - a) / 1e5)),
  "wins, draws and losses at random": (_a, _b, random) => random.below(3) / 2,
  "nothing but draws": () => 0.5,
};

test.each(Object.keys(RULES))("nothing beats the best picks in %s", (name) => {
  const random = new Random(name);
  for (const count of [2, 3, 17, 80, 200]) {
    const hues = Array.from({ length: count }, () => random.below(360));
    const scores = hues.map(() => hues.map(() => 0.5));
    for (let a = 0; a < count; a++) {
      for (let b = 0; b < a; b++) {
        scores[a][b] = RULES[name](hues[a], hues[b], random);
        scores[b][a] = 1 - scores[a][b];
      }
    }
    const picks = finish(equilibriumOf(scores, [...hues.keys()].map(String)));
    expect(picks.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
    const against = (row) => picks.reduce((sum, pick) => sum + pick.share * row[pick.name], 0);
    expect(Math.max(...scores.map(against))).toBeLessThan(0.5 + 1e-7);
  }
});
