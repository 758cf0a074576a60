import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files that are dropped, and rows or files that are pasted, anywhere in the window: after a near miss the
 * browser would open the file. Answers whether one is being dragged over it.
 */
export function useOfferedFiles(onFiles: (files: File[]) => void, onText: (text: string) => void): boolean {
  const [isOver, setIsOver] = useState(false);

  const handleDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  const handlePaste = useEffectEvent(({ clipboardData, target }: ClipboardEvent) => {
    const isTyping = target instanceof Element && target.matches('textarea, [type=text], [type=search]');
    if (!clipboardData || isTyping) return;
    const text = clipboardData.getData('text/plain');
    // A spreadsheet copies a picture of its cells as well, and a file manager the file's name.
    const files = [...clipboardData.files].filter(({ type }) => !type.startsWith('image/'));
    if (files.length > 0) onFiles(files);
    else if (text.trim()) onText(text);
  });

  useEffect(() => {
    const names = ['dragover', 'dragleave', 'drop'] as const;
    const [drag, paste] = [
      (event: DragEvent) => handleDrag(event),
      (event: ClipboardEvent) => handlePaste(event),
    ];
    for (const name of names) window.addEventListener(name, drag);
    window.addEventListener('paste', paste);
    return () => {
      for (const name of names) window.removeEventListener(name, drag);
      window.removeEventListener('paste', paste);
    };
  }, []);
  return isOver;
}
