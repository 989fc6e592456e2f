import { X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../parts/button.js";
import { Cautions, Problems } from "../../parts/problems.js";
import type { Importer, ImportOffer } from "./use-import.js";

/** What there is to say of the last file, paste or download, and what can be done about it. */
export function ImportNews({ importer }: { importer: Importer }): JSX.Element | null {
  const { report, setReport } = importer;
  const { notes = [], problems = [], offers = [], reasons, menu } = report ?? {};
  const box = useRef<HTMLDivElement>(null);
  const select = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [report]);
  const accept = ({ run }: ImportOffer): void => {
    setReport(null);
    run();
  };
  return notes.length + problems.length === 0 ? null : (
    <div class="cluster fill news" ref={box} role="status">
      <div class="offer">
        {problems.length > 0 && <Problems problems={problems} />}
        <Cautions texts={notes} />
        <div class="cluster">
          {offers.map((offer) => (
            <Button key={offer.label} onClick={() => accept(offer)}>
              {offer.label}
            </Button>
          ))}
          {menu && (
            <>
              <select ref={select} class="button menu" aria-label={menu.label}>
                {menu.options.map(({ label }) => (
                  <option key={label}>{label}</option>
                ))}
              </select>
              <Button onClick={() => accept(menu.options[select.current?.selectedIndex ?? 0])}>
                Read it so
              </Button>
            </>
          )}
        </div>
        {reasons && (
          <details>
            <summary>What these rules miss in it</summary>
            <Problems problems={reasons} mild />
          </details>
        )}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => setReport(null)} />
    </div>
  );
}
