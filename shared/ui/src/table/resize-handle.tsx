import { MAX_COLUMN_PIXELS, MIN_COLUMN_PIXELS } from '@kerbside/domain/job-views/desk-limits';
import { type PointerEvent, useRef } from 'react';

interface ResizeHandleProps {
  /** While dragging; null when the drag ends. */
  onPreview(width: number | null): void;
  /** Null, on a double click, is the column's own width. */
  onResize(width: number | null): void;
}

/** The right edge of a header. It is for the pointer alone: whoever offers resizing offers it in a menu too. */
export function ResizeHandle({ onPreview, onResize }: ResizeHandleProps) {
  const drag = useRef<{ offset: number; width?: number }>(undefined);

  function start({ currentTarget, clientX, pointerId }: PointerEvent<HTMLElement>) {
    currentTarget.setPointerCapture(pointerId);
    drag.current = { offset: (currentTarget.parentElement?.offsetWidth ?? 0) - clientX };
  }

  function move({ clientX }: PointerEvent) {
    if (!drag.current) return;
    const wanted = Math.round(drag.current.offset + clientX);
    drag.current.width = Math.min(Math.max(wanted, MIN_COLUMN_PIXELS), MAX_COLUMN_PIXELS);
    onPreview(drag.current.width);
  }

  function end() {
    const width = drag.current?.width;
    drag.current = undefined;
    onPreview(null);
    if (width) onResize(width);
  }

  return (
    <span
      aria-hidden
      data-resize
      onPointerDown={start}
      onPointerMove={move}
      onLostPointerCapture={end}
      onDoubleClick={() => onResize(null)}
    />
  );
}
