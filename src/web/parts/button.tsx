import type { IconNode } from "lucide";
import { type ComponentChildren, h, type JSX } from "preact";

interface Pressable {
  readonly onClick: (event: Event) => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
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
  const { icon, primary, children, ...rest } = props;
  return (
    <button type="button" class={primary ? "button primary" : "button"} {...rest}>
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: Pressable & { icon: IconNode; label: string }): JSX.Element {
  const { icon, primary, label, ...rest } = props;
  const kind = primary ? "button square primary" : "button square";
  return (
    <button type="button" class={kind} aria-label={label} title={label} {...rest}>
      <Icon icon={icon} />
    </button>
  );
}
