import { BookOpen } from "lucide";
import type { JSX } from "preact";
import { Button } from "../../parts/button.js";
import { Prose } from "../../parts/prose.js";
import type { Suggestion } from "./suggestion.js";

const BEFORE_ANY =
  "Ctrl+Space lists what can be written at the cursor, Tab takes it, and F1 looks it up.";

interface Props {
  readonly id: string;
  readonly help: Suggestion | null;
  readonly onLookUp: () => void;
}

export function HelpLine({ id, help, onLookUp }: Props): JSX.Element {
  return (
    <div class="help-line">
      <p id={id}>{help ? <Explanation {...help} /> : BEFORE_ANY}</p>
      <Button icon={BookOpen} onClick={onLookUp}>
        Reference
      </Button>
    </div>
  );
}

export function Explanation({ usage, text }: Pick<Suggestion, "usage" | "text">): JSX.Element {
  return (
    <>
      <code class="usage">{usage}</code> <Prose text={text} />
    </>
  );
}
