import type { FightEvent, Value } from "../../core/events.js";
import { LIMITS } from "../../rules/limits.js";
import type { CompiledLineup } from "../compile/compiled-lineup.js";
import { abilitiesOf } from "../lineup.js";
import { type Pool, Roller } from "./roller.js";

/** A roller that remembers each face until it is asked. */
class WatchedRoller extends Roller {
  private faces: number[] = [];

  override die(sides: number): number {
    const face = super.die(sides);
    this.faces.push(face);
    return face;
  }

  takeFaces(): number[] {
    const { faces } = this;
    this.faces = [];
    return faces;
  }
}

/** Turns what logged code reports, all of it numbers, into the events of a replay. */
export class Recorder {
  readonly events: FightEvent[] = [];
  readonly roller: WatchedRoller = new WatchedRoller();
  /** How many more events and faces may be kept. Below 0, some were dropped. */
  room: number = 0;
  private readonly program: CompiledLineup;
  private readonly names: readonly string[];
  private readonly abilities: readonly { name: string }[];

  constructor(program: CompiledLineup, names: readonly string[]) {
    this.program = program;
    this.names = names;
    this.abilities = abilitiesOf(program.rulebook);
  }

  add(event: FightEvent): void {
    this.room -= event.type === "roll" ? 1 + event.faces.length / 10 : 1;
    if (this.room >= 0) {
      this.events.push(event);
    }
  }

  order(order: number[]): void {
    this.add({ type: "order", order });
  }

  turn(fighter: number, target: number): void {
    this.add({ type: "turn", fighter, target });
  }

  ability(fighter: number, ability: number): void {
    this.add({ type: "ability", fighter, name: this.abilities[ability].name });
  }

  standing(fighter: number, stands: boolean): void {
    this.add({ type: stands ? "back" : "out", fighter });
  }

  change(fighter: number, field: number, from: number, to: number): void {
    const { codec, rulebook } = this.program;
    if (from !== to && field < rulebook.fields.length) {
      const decode = (value: number): Value => codec.decodeField(value, field, this.names);
      this.add({
        type: "change",
        fighter,
        stat: rulebook.fields[field].name,
        from: decode(from),
        to: decode(to),
      });
    }
  }

  say(fighter: number, line: number, values: number[]): void {
    const { codec, plan } = this.program;
    let gap = 0;
    const parts = plan.lines[line].map((part) =>
      typeof part === "string" ? part : inWords(codec.decode(values[gap++], part.type, this.names)),
    );
    this.add({ type: "say", fighter, text: parts.join("") });
  }

  dice(
    fighter: number,
    result: number,
    count: number,
    sides: number,
    keep: number,
    explodes: boolean,
  ): void {
    const kept = keep === LIMITS.dice ? "" : `k${keep > 0 ? "h" : "l"}${Math.abs(keep)}`;
    this.roll(fighter, `${count === 1 ? "" : count}d${sides}${explodes ? "!" : ""}${kept}`, result);
  }

  stat(fighter: number, result: number, dice: number): void {
    const { text, terms } = this.program.codec.dice[dice];
    if (terms.length > 0) {
      this.roll(fighter, text, result);
    }
  }

  between(fighter: number, result: number, low: number, high: number): void {
    this.roll(fighter, `between(${low}, ${high})`, result);
  }

  chance(fighter: number, result: number, probability: number): void {
    this.roll(fighter, `chance(${inWords(probability * 100)}%)`, result === 1);
  }

  pool(fighter: number, _rolled: Pool, count: number, sides: number): void {
    this.roll(fighter, `pool(${count}, ${sides})`, null);
  }

  private roll(fighter: number, dice: string, result: number | boolean | null): void {
    this.add({ type: "roll", fighter, dice, faces: this.roller.takeFaces(), result });
  }
}

function inWords(value: Value): string {
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  return String(isFraction ? Number(value.toPrecision(6)) : value);
}
