import { type DragEvent, useState } from 'react';

/** Dragging a row by its handle onto another, whose place it takes. */
export function useRowDrag(onMove: (from: number, to: number) => void) {
  const [drag, setDrag] = useState<{ from: number; over?: number }>();

  const handle = (from: number) => ({
    draggable: true,
    onDragStart({ dataTransfer, currentTarget }: DragEvent) {
      dataTransfer.setData('application/x-checklist-item', String(from));
      dataTransfer.setDragImage(currentTarget.closest('li') ?? currentTarget, 16, 24);
      setDrag({ from });
    },
    onDragEnd: () => setDrag(undefined),
  });

  const row = (index: number) =>
    drag && {
      'data-drop':
        drag.over === index && index !== drag.from ? (index > drag.from ? 'after' : 'before') : undefined,
      onDragOver(event: DragEvent) {
        event.preventDefault();
        if (drag.over !== index) setDrag({ ...drag, over: index });
      },
      onDrop(event: DragEvent) {
        event.preventDefault();
        setDrag(undefined);
        onMove(drag.from, index);
      },
    };

  return { handle, row };
}
