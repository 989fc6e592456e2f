import type { IconNode } from "lucide";
import { type ComponentChildren, h, type JSX } from "preact";

interface Pressable {
  readonly onClick: (event: Event) => void;
  readonly primary?: boolean;
  /** A disabled button still holds the focus, which would otherwise be lost. */
  readonly disabled?: boolean;
  /** A double click counts once, as it must where another button takes this one's place. */
  readonly once?: boolean;
}

export function Icon({ icon }: { icon: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

export function Button(
  props: Pressable & { icon?: IconNode; children: ComponentChildren },
): JSX.Element {
  return (
    <button type="button" {...attributesOf(props, "button")}>
      {props.icon && <Icon icon={props.icon} />}
      {props.children}
    </button>
  );
}

export function IconButton(
  props: Pressable & { icon: IconNode; label: string; title?: string },
): JSX.Element {
  const { icon, label, title = label } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={title}
      {...attributesOf(props, "button square")}
    >
      <Icon icon={icon} />
    </button>
  );
}

function attributesOf(
  { onClick, primary, disabled, once }: Pressable,
  kind: string,
): { class: string; "aria-disabled"?: boolean; "data-once"?: boolean } & Partial<Pressable> {
  return {
    class: primary ? `${kind} primary` : kind,
    "aria-disabled": disabled,
    "data-once": once,
    onClick: disabled ? undefined : onClick,
  };
}
