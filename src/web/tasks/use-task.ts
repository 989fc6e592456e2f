import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Problem } from "../../core/error.js";
import { hire } from "./hire.js";
import type { InputOf, JobName, OutputOf } from "./jobs.js";

/** Typing goes on for about this long between keys. */
const SETTLE_MS = 140;
/** Work that took longer than this waits for a button the next time. */
const CHEAP_MS = 4_000;

export interface Task<Value> {
  /** `waiting` is for a press of the button. Unless `done`, the value is of an earlier input. */
  readonly status: "working" | "done" | "waiting";
  readonly value?: Value;
  /** The answer before this one. */
  readonly previous?: Value;
  readonly problems?: readonly Problem[];
  readonly progress: number;
  readonly start: () => void;
  readonly stop: () => void;
}

interface Heard<Value> extends Pick<Task<Value>, "value" | "previous" | "problems"> {
  /** The input that this answers. */
  readonly ticket?: object;
}

/** Keeps a job's answer up with its input. An answer to an old input can never arrive. */
export function useTask<Name extends JobName>(
  job: Name,
  input: InputOf<Name>,
  start: "always" | "when cheap" | "on request" = "when cheap",
): Task<OutputOf<Name>> {
  const ticket = useMemo(() => ({}), Object.values(input));
  const [heard, setHeard] = useState<Heard<OutputOf<Name>>>({});
  const [progress, setProgress] = useState(0);
  const [order, setOrder] = useState<{ ticket: object; go: boolean } | null>(null);
  const cheap = useRef(true);
  const draft = useRef<OutputOf<Name> | undefined>(undefined);
  const byItself = useMemo(
    () => start === "always" || (start === "when cheap" && cheap.current),
    [ticket],
  );
  const wanted = order?.ticket === ticket ? order.go : byItself;
  const working = wanted && heard.ticket !== ticket;

  useEffect(() => {
    let stop = (): void => {};
    const begin = (): void => {
      const began = performance.now();
      draft.current = undefined;
      stop = hire(job, input, (message) => {
        if ("done" in message) {
          setProgress(message.done);
        } else if ("draft" in message) {
          draft.current = message.draft;
        } else {
          cheap.current = performance.now() - began < CHEAP_MS;
          const { value, problems } = message.result;
          setHeard((old) =>
            problems ? { ...old, ticket, problems } : { ticket, value, previous: old.value },
          );
        }
      });
    };
    setProgress(0);
    const timer = working ? setTimeout(begin, heard.ticket ? SETTLE_MS : 0) : undefined;
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [ticket, working]);

  return {
    ...heard,
    status: working ? "working" : heard.ticket === ticket ? "done" : "waiting",
    progress,
    start: () => {
      setHeard((old) => ({ ...old, ticket: undefined }));
      setOrder({ ticket, go: true });
    },
    stop: () => {
      cheap.current = false;
      setOrder({ ticket, go: false });
      if (draft.current) {
        setHeard({ ticket, value: draft.current });
      }
    },
  };
}
