import { type Part, partsOf } from "../../../rules/parts.js";
import type { Block, Formula, Local } from "../../../rules/program.js";
import type { Expression, NamedValue } from "../../plan/plan.js";
import { NO_FOE, type ResultRegister, type ScriptContext } from "../emit/context.js";
import { seatOf } from "../emit/fighters.js";
import type { PlanWriter } from "../emit/plan-writer.js";
import type { RollOwners } from "../emit/roll-owners.js";
import { lowerFormula } from "./formulas.js";
import { firstStandingFoe } from "./lists/lists.js";
import { lowerBlock } from "./statements.js";

const PLAIN: ReadonlySet<Part["kind"]> = new Set([
  "literal",
  "constant",
  "local",
  "me",
  "foe",
  "roundNumber",
  "field",
  "operation",
]);

/** The context of one call of a script. It joins the parts of the lowering, which import only its type. */
export class Frame implements ScriptContext {
  readonly writer: PlanWriter;
  readonly me: Expression;
  readonly foe: Expression;
  readonly locals: Map<Local, Expression> = new Map();
  readonly rollOwners: RollOwners | null;
  readonly inMeasure: boolean;
  private caller: Frame | null = null;

  constructor(
    writer: PlanWriter,
    me: Expression,
    foe: Expression,
    rollOwners: RollOwners | null,
    inMeasure: boolean = false,
  ) {
    this.writer = writer;
    this.me = me;
    this.foe = foe;
    this.rollOwners = rollOwners;
    this.inMeasure = inMeasure;
  }

  value(formula: Formula): Expression {
    this.writer.grow(formula.at);
    return this.writer.group(() => this.withOwnLocals(() => lowerFormula(this, formula)));
  }

  values(formulas: readonly Formula[]): Expression[] {
    // Pinning before a roll also lets the solver forget the earlier dice of a long sum.
    const lastEventful = formulas.findLastIndex(
      (formula, index) => index > 0 && !this.isPlain(formula),
    );
    return formulas.map((formula, index) =>
      index < lastEventful ? this.writer.pin(this.value(formula)) : this.value(formula),
    );
  }

  run(body: Block, result?: ResultRegister): void {
    this.writer.block((leave) =>
      lowerBlock(this, body, (formula) => {
        if (formula) {
          const value = this.value(formula);
          result?.fill(value);
        }
        leave();
      }),
    );
  }

  enter(me: Expression, foe?: Expression, rollOwners: RollOwners | null = null): ScriptContext {
    const isEnemy = seatOf(this.writer, me).side !== seatOf(this.writer, this.me).side;
    const frame = new Frame(
      this.writer,
      me,
      foe ?? (isEnemy ? this.me : this.foe === NO_FOE ? firstStandingFoe(this) : this.foe),
      rollOwners,
      this.inMeasure,
    );
    frame.caller = this;
    return frame;
  }

  withOwnLocals<Result>(write: () => Result): Result {
    const { size } = this.locals;
    const result = write();
    if (this.locals.size > size) {
      for (const local of [...this.locals.keys()].slice(size)) {
        this.locals.delete(local);
      }
    }
    return result;
  }

  namedValues(): NamedValue[] {
    const own = [...this.locals].flatMap(([{ name, type }, value]) =>
      name === null ? [] : { name, type, value, isCallers: false, hiddenFrom: [] },
    );
    const outer = (this.caller?.namedValues() ?? []).map((it) => ({ ...it, isCallers: true }));
    return [...outer.filter(({ name }) => !own.some((it) => it.name === name)), ...own];
  }

  /** Whether it surely rolls nothing and changes nothing. */
  private isPlain(part: Part): boolean {
    const isDice = part.kind === "field" && this.writer.rulebook.stats[part.field]?.type === "dice";
    return PLAIN.has(part.kind) && !isDice && partsOf(part).every((inner) => this.isPlain(inner));
  }
}
