import { useRef } from "preact/hooks";

/** In pixels. A finger that has gone this far sideways is not scrolling the page. */
const SLACK = 10;

export interface DragHandlers {
  readonly onPointerDown: (event: PointerEvent) => void;
  readonly onPointerMove: (event: PointerEvent) => void;
  readonly onPointerUp: (event: PointerEvent) => void;
  readonly onPointerCancel: () => void;
}

/**
 * Reports where a click, a tap or a sideways drag is, in pixels from the element's left. A touch
 * counts only once it is known not to be a scroll. The element needs `touch-action: pan-y`.
 */
export function useDrag(onDrag: (offset: number, width: number) => void): DragHandlers {
  const press = useRef<{ x: number; y: number; isDragging: boolean } | null>(null);
  const report = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onDrag(clientX - left, width);
  };
  const distances = ({ clientX, clientY }: PointerEvent): number[] => [
    Math.abs(clientX - (press.current?.x ?? 0)),
    Math.abs(clientY - (press.current?.y ?? 0)),
  ];
  return {
    onPointerDown: (event) => {
      const isDragging = event.pointerType === "mouse";
      press.current =
        event.button === 0 ? { x: event.clientX, y: event.clientY, isDragging } : null;
      if (press.current?.isDragging) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        report(event);
      }
    },
    onPointerMove: (event) => {
      const [across, down] = distances(event);
      if (press.current && (press.current.isDragging || across > Math.max(SLACK, 2 * down))) {
        press.current.isDragging = true;
        report(event);
      }
    },
    onPointerUp: (event) => {
      if (press.current?.isDragging === false && Math.hypot(...distances(event)) < SLACK) {
        report(event);
      }
      press.current = null;
    },
    onPointerCancel: () => {
      press.current = null;
    },
  };
}
