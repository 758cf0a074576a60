import { color } from '@kerbside/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';

const PRINT_STYLES = `@media print {
  body > :not([data-printed]) { display: none !important; }
  html, body { height: auto !important; color-scheme: light !important; background: none !important; }
  [data-printed] * { color: ${color.ink} !important; }
}`;

/** While the browser prints, by a button or its own menu, this is the whole page: the frame would clip it to a screenful. */
export function Printable({ children }: { children: ReactNode }) {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), { signal });
    window.addEventListener('afterprint', () => setIsPrinting(false), { signal });
    return () => listening.abort();
  }, []);

  const copy = (
    <div data-printed>
      <style>{PRINT_STYLES}</style>
      {children}
    </div>
  );
  return (
    <>
      {children}
      {isPrinting && createPortal(copy, document.body)}
    </>
  );
}
