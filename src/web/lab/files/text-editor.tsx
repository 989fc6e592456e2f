import { defaultKeymap, insertNewlineKeepIndent } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Position, Problem } from "../../../core/error.js";
import { difference } from "../../work/history.js";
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
  readonly onEdit: (text: string) => void;
}

export function TextEditor(props: Props): JSX.Element {
  const { label, text, problems, target, onArrive } = props;
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: box.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        highlighting,
        keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }, ...defaultKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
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

  return <div class="editor" ref={box} />;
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
