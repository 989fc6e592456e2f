import { selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, insertNewlineKeepIndent } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, type EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  showTooltip,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Position, Problem } from "../../../core/error.js";
import type { Schema } from "../../../rules/schema-parts.js";
import { difference } from "../../saved/history.js";
import { completion, type HelpedCompletion } from "../help/completion.js";
import { HelpLine } from "../help/help-line.js";
import { Reference } from "../help/reference.js";
import type { Suggestion } from "../help/suggestion.js";
import { helpAt } from "../help/suggestions.js";
import { highlighting } from "./highlighting.js";

/** What both kinds of editor are given. */
export interface Editing {
  readonly problems: readonly Problem[];
  /** A place to put the cursor. */
  readonly target: Position | null;
  readonly onArrive: () => void;
}

interface Props extends Editing {
  readonly label: string;
  readonly text: string;
  /** The keys that the file may have. */
  readonly schema: Schema;
  readonly onEdit: (text: string) => void;
}

const problemsByLine = new Compartment();

export function TextEditor(props: Props): JSX.Element {
  const { label, text, schema, problems, target, onArrive } = props;
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const helpId = useId();
  const [help, setHelp] = useState<Suggestion | null>(null);
  const [isLookingUp, setLookingUp] = useState(false);

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: box.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        problemsByLine.of([]),
        highlightActiveLine(),
        highlighting,
        completion(schema),
        keymap.of([
          { key: "Enter", run: insertNewlineKeepIndent },
          {
            key: "F1",
            run: () => {
              setLookingUp(true);
              return true;
            },
          },
          ...defaultKeymap,
        ]),
        EditorView.lineWrapping,
        EditorView.scrollMargins.of(() => ({ bottom: floatingBarHeight() })),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": helpId,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ view, transactions, state }) => {
          if (view.hasFocus && transactions.length > 0) {
            setHelp(helpIn(state, schema));
          }
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !state.doc.eq(state.toText(latest.current.text))) {
            const lineEnd = /\r\n?|\n/.exec(latest.current.text)?.[0];
            latest.current.onEdit(state.doc.sliceString(0, state.doc.length, lineEnd));
          }
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const { state } = editor.current as EditorView;
    if (!state.doc.eq(state.toText(text))) {
      // An undo, or another tab's edit: the cursor goes to what changed.
      const { offset, removed, inserted } = difference(
        state.doc.toString(),
        state.toText(text).toString(),
      );
      editor.current?.dispatch({
        changes: { from: offset, to: offset + removed.length, insert: inserted },
        selection: { anchor: offset + inserted.length },
        scrollIntoView: editor.current.hasFocus,
      });
    }
  }, [text]);

  useEffect(() => {
    const { state } = editor.current as EditorView;
    editor.current?.dispatch(
      setDiagnostics(
        state,
        problems.map((it) => diagnosticOf(state.doc, it)),
      ),
      { effects: problemsByLine.reconfigure(problemUnderCursor(problems)) },
    );
  }, [problems]);

  useEffect(() => {
    if (target && editor.current) {
      const anchor = offsetOf(editor.current.state.doc, target);
      editor.current.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
      editor.current.focus();
      onArrive();
    }
  }, [target]);

  return (
    <div>
      <div class="editor" ref={box} />
      <HelpLine id={helpId} help={help} onLookUp={() => setLookingUp(true)} />
      {isLookingUp && (
        <Reference start={help?.section ?? null} onClose={() => setLookingUp(false)} />
      )}
    </div>
  );
}

/** The room that the page keeps clear for what floats at the foot of a small screen. */
function floatingBarHeight(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
}

/** While the list of completions is open, the help is for the one that is picked. */
function helpIn(state: EditorState, schema: Schema): Suggestion | null {
  const offer = selectedCompletion(state) as HelpedCompletion | null;
  return offer?.suggestion ?? helpAt(schema, state.doc.toString(), state.selection.main.head);
}

/** On a small screen, the list of problems is out of sight below the editor. */
function problemUnderCursor(problems: readonly Problem[]): Extension {
  return showTooltip.compute(["selection", "doc"], ({ doc, selection }) => {
    const line = doc.lineAt(selection.main.head);
    const problem = problems.find(({ position }) => position?.line === line.number);
    if (!problem) {
      return null;
    }
    const dom = document.createElement("p");
    dom.className = "line-problem";
    dom.ariaHidden = "true";
    dom.textContent = problem.message;
    return { pos: line.to, create: () => ({ dom }) };
  });
}

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(to, from + column - 1);
}

function diagnosticOf(doc: Text, { message, position }: Problem): Diagnostic {
  const from = position ? offsetOf(doc, position) : 0;
  const word = /^[\p{L}\d_]+|^./u.exec(doc.sliceString(from, doc.lineAt(from).to))?.[0] ?? "";
  return { from, to: from + word.length, severity: "error", message };
}
