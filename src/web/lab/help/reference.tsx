import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../core/text.js";
import { Dialog } from "../../parts/dialog.js";
import { Field } from "../../parts/field.js";
import { Prose } from "../../parts/prose.js";
import { Explanation } from "./help-line.js";
import { type Found, SECTIONS, type Section, search } from "./search.js";

const PAGES: readonly Section[] = SECTIONS.filter((it, at) => it.page !== SECTIONS[at - 1]?.page);

interface Props {
  /** The section to open at, or null for the first. */
  readonly start: string | null;
  readonly onClose: () => void;
}

/** The manual's pages on the language, to read and to search. */
export function Reference({ start, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  // An object, so that going to the same section again scrolls to it again.
  const [open, setOpen] = useState({ id: start, takesFocus: false });
  const pickerId = useId();
  const box = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLElement>(null);
  const { id, page } = SECTIONS.find((it) => it.id === open.id) ?? SECTIONS[0];
  const found = query.trim() === "" ? null : search(query);
  const visit = (section: string, takesFocus: boolean = true): void => {
    setQuery("");
    setOpen({ id: section, takesFocus });
  };

  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), []);
  useLayoutEffect(() => {
    const heading = pane.current?.querySelector<HTMLElement>(`[data-id="${id}"]`);
    pane.current?.scrollTo(0, heading?.offsetTop ?? 0);
    if (open.takesFocus && !found) {
      heading?.focus({ preventScroll: true });
    }
  }, [open, query]);

  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest<HTMLElement>("[data-section]");
    if (link?.dataset.section) {
      event.preventDefault();
      visit(link.dataset.section);
    }
  };

  return (
    <Dialog title="Reference" onClose={onClose}>
      <div class="reference" ref={box}>
        <Field
          label="Search"
          value={query}
          onInput={(typed) => {
            setQuery(typed);
            setOpen({ id, takesFocus: false });
          }}
        />
        <div class="field">
          <label for={pickerId}>Page</label>
          <select
            id={pickerId}
            value={page}
            onChange={({ currentTarget }) => visit(PAGES[currentTarget.selectedIndex].id, false)}
          >
            {PAGES.map((it) => (
              <option key={it.page} value={it.page}>
                {it.title}
              </option>
            ))}
          </select>
        </div>
        <p role="status" class="unseen">
          {found && counted(found.names.length + found.sections.length, "result")}
        </p>
        {/* biome-ignore lint/a11y: it scrolls, and the clicks that it hears are those of links. */}
        <section ref={pane} aria-label="The reference's text" tabIndex={0} onClick={follow}>
          {found ? <Results {...found} /> : <ManualPage page={page} />}
        </section>
      </div>
    </Dialog>
  );
}

function ManualPage({ page }: { page: string }): JSX.Element {
  return (
    <>
      {SECTIONS.filter((it) => it.page === page).map(({ id, title, html }) => (
        <div key={id}>
          <h3 data-id={id} tabIndex={-1}>
            {title}
          </h3>
          {/* The build makes this HTML from the manual, so no user's text is in it. */}
          <div class="stack" dangerouslySetInnerHTML={{ __html: html }} />
        </div>
      ))}
    </>
  );
}

function Results({ names, sections }: Found): JSX.Element {
  if (names.length + sections.length === 0) {
    return <p>Nothing has all of those words. Try fewer.</p>;
  }
  return (
    <ul class="results">
      {names.map((entry) => (
        <li key={`${entry.group} ${entry.usage}`}>
          <button type="button" data-section={entry.section}>
            <Explanation {...entry} /> <small>{entry.group}</small>
          </button>
        </li>
      ))}
      {sections.map(({ section, excerpt }) => (
        <li key={section.id}>
          <button type="button" data-section={section.id}>
            <strong>{section.title}</strong> <Prose text={excerpt} />{" "}
            <small>{PAGES.find(({ page }) => page === section.page)?.title}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
