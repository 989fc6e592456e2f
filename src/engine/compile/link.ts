import { Fault } from "../plan/fault.js";
import { lookUp, OPERATIONS } from "../plan/operations.js";
import type { Plan } from "../plan/plan.js";

const NAMED_OPERATIONS: string[] = Object.keys(OPERATIONS).filter((name) => /^\w+$/.test(name));

/** The value of a printed expression, which may use the operations and the plan's tables. */
export function link<Linked>(plan: Plan, source: string): Linked {
  const body = `"use strict";\nconst { ${NAMED_OPERATIONS.join(", ")} } = operations;\nreturn ${source};`;
  return new Function("operations", "lookUp", "tables", "Fault", body)(
    OPERATIONS,
    lookUp,
    plan.tables,
    Fault,
  );
}
