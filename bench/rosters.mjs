import { createHash } from "node:crypto";

/** An Arena roster drawn from a seed: HP from 100 to 500, and the other stats from 5 to 60. */
export function arenaRoster(count, seed) {
  const rows = Array.from({ length: count }, (_, row) => {
    const words = createHash("sha256").update(`${seed} ${row}`).digest();
    const between = (word, low, high) => low + (words.readUInt32LE(4 * word) % (high - low + 1));
    const stats = [between(1, 100, 500), between(2, 5, 60), between(3, 5, 60), between(4, 5, 60)];
    return [`f${row}`, "RAC"[between(0, 0, 2)], ...stats];
  });
  return [["name", "class", "hp", "strength", "speed", "magic"], ...rows].join("\n");
}
