import { useRef } from "preact/hooks";
import { isCoasting, isStray } from "./pointer.js";

/** In pixels: how far sideways a pointer must go to be dragging, and not just unsteady. */
const SLACK = { mouse: 4, finger: 10 };

export interface DragHandlers {
  readonly onPointerDown: (event: PointerEvent) => void;
  readonly onPointerMove: (event: PointerEvent) => void;
  readonly onPointerUp: () => void;
  readonly onPointerCancel: () => void;
  readonly onClick: (event: MouseEvent) => void;
}

/**
 * Reports where a sideways drag is, in pixels from the element's left, and a click or a tap too
 * unless `takesClicks` is false. The element needs `touch-action: pan-y`.
 */
export function useDrag(
  onDrag: (offset: number, width: number) => void,
  takesClicks: boolean = true,
): DragHandlers {
  const press = useRef<{ x: number; y: number; isDragging: boolean } | null>(null);
  const report = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onDrag(clientX - left, width);
  };
  const release = (): void => {
    press.current = null;
  };
  return {
    onPointerDown: (event) => {
      const { button, clientX: x, clientY: y, currentTarget, pointerId } = event;
      press.current = button === 0 && !isCoasting() ? { x, y, isDragging: false } : null;
      (currentTarget as Element).setPointerCapture(pointerId);
    },
    onPointerMove: (event) => {
      if (press.current && !isStray()) {
        const across = Math.abs(event.clientX - press.current.x);
        const down = Math.abs(event.clientY - press.current.y);
        press.current.isDragging ||=
          across > (event.pointerType === "mouse" ? SLACK.mouse : Math.max(SLACK.finger, 2 * down));
        if (press.current.isDragging) {
          report(event);
        }
      }
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClick: (event) => takesClicks && report(event),
  };
}
