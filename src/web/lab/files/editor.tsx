import {
  defaultKeymap,
  history,
  historyKeymap,
  insertNewlineKeepIndent,
} from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Position, Problem } from "../../../core/error.js";
import { highlighting } from "./highlighting.js";

export interface Editing {
  readonly problems: readonly Problem[];
  readonly place: Position | null;
  readonly onArrive: () => void;
}

interface Props extends Editing {
  readonly label: string;
  readonly text: string;
  readonly onEdit: (text: string) => void;
}

export function Editor(props: Props): JSX.Element {
  const { label, text, problems, place, onArrive } = props;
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
        history(),
        highlighting,
        keymap.of([
          { key: "Enter", run: insertNewlineKeepIndent },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !state.doc.eq(state.toText(latest.current.text))) {
            latest.current.onEdit(state.doc.toString());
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
      editor.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: text } });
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
    if (place && editor.current) {
      const anchor = offsetOf(editor.current.state.doc, place);
      editor.current.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
      editor.current.focus();
      onArrive();
    }
  }, [place]);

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
