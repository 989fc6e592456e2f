/** What a rulebook may ask for. Each counts work or size, so that all machines agree. */
export const LIMITS = {
  rulebookBytes: 256 * 1024,
  nesting: 64,
  callDepth: 32,
  /** Operators, statements and calls, one inside another. */
  levels: 256,
  /** Values and operators, in a script with its calls written out, or in all classes' scripts. */
  parts: 1_000_000,
  fields: 256,
  classes: 256,
  sheets: 32,
  measures: 32,
  /** Different values in one distribution. Past this they are binned. */
  measureValues: 10_000,
  /** Different rows in one cell. */
  listedRows: 200,
  /** The different rows of one sheet that can come into piles, and the cards in one pile. */
  pileRows: 1_000,
  cards: 10_000,
  /** Each side's slots for summons count, and so does every wave. */
  fighters: 100,
  summonSlots: 49,
  /** For both sides together: the slots, times the different fighters that may be summoned. */
  summonSeats: 1_000,
  roster: 100_000,
  goals: 1_000,
  nameLength: 200,
  dice: 1_000,
  sides: 10_000,
  /** Of a die with its own numbers: how many it has, and how far from 0 each may be. */
  faces: 100,
  faceValue: 10_000,
  explosions: 20,
  steps: 100_000,
  /** In one settling. */
  events: 1_000,
  /** In one round of a speed gauge. */
  places: 100_000,
  rounds: 1_000_000,
  /** In one error. More are not worth reading at once. */
  problems: 20,
} as const;
