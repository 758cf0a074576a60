import { type DragEvent, useState } from 'react';

/** Dragging one header onto another. Spread `source` on what is dragged, and `target` on each header's cell. */
export function useColumnDrag(ids: string[], onMove?: (id: string, targetId: string) => void) {
  const [drag, setDrag] = useState<{ id: string; overId?: string }>();
  // The first column names the row, and stays where it is.
  const isMovable = (id: string) => !!onMove && id !== ids[0];

  const source = (id: string) =>
    isMovable(id) && {
      draggable: true,
      onDragStart({ dataTransfer }: DragEvent) {
        dataTransfer.setData('application/x-column', id);
        setDrag({ id });
      },
      onDragEnd: () => setDrag(undefined),
    };

  function target(id: string) {
    if (!drag || drag.id === id || !isMovable(id)) return undefined;
    const side = ids.indexOf(drag.id) < ids.indexOf(id) ? 'after' : 'before';
    return {
      'data-drop': drag.overId === id ? side : undefined,
      onDragOver(event: DragEvent) {
        event.preventDefault();
        if (drag.overId !== id) setDrag({ ...drag, overId: id });
      },
      onDrop() {
        setDrag(undefined);
        onMove?.(drag.id, id);
      },
    };
  }

  return { source, target };
}
