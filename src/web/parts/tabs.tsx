import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Name extends string> {
  readonly label: string;
  readonly titles: Readonly<Record<Name, ComponentChildren>>;
  /** Sorts the tabs under captions. One that is in no group is left out. */
  readonly groups?: Readonly<Record<string, readonly Name[]>>;
  readonly open: Name;
  readonly onOpen: (name: Name) => void;
  readonly children: ComponentChildren;
}

export function Tabs<Name extends string>({
  label,
  titles,
  groups,
  open,
  onOpen,
  children,
}: Props<Name>): JSX.Element {
  const id = useId();
  const names = groups ? Object.values(groups).flat() : (Object.keys(titles) as Name[]);
  const step = (event: KeyboardEvent): void => {
    const way = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (way !== 0) {
      const next = names[(names.indexOf(open) + way + names.length) % names.length];
      onOpen(next);
      document.getElementById(`${id}-${names.indexOf(next)}`)?.focus();
    }
  };
  const tab = (name: Name): JSX.Element => (
    <button
      key={name}
      id={`${id}-${names.indexOf(name)}`}
      type="button"
      role="tab"
      aria-selected={name === open}
      tabIndex={name === open ? 0 : -1}
      onClick={() => onOpen(name)}
    >
      {titles[name]}
    </button>
  );
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={step}>
        {groups
          ? Object.entries(groups).map(([caption, members]) => (
              <div key={caption} class="tab-group">
                <span aria-hidden="true">{caption}</span>
                {members.map(tab)}
              </div>
            ))
          : names.map(tab)}
      </div>
      <div
        class="stack"
        role="tabpanel"
        tabIndex={-1}
        aria-labelledby={`${id}-${names.indexOf(open)}`}
      >
        {children}
      </div>
    </>
  );
}
