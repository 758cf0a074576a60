import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { color } from '../theme/tokens';

const PRINT_STYLES = `@media print {
  body > :not([data-printed]) { display: none !important; }
  html, body { height: auto !important; color-scheme: light !important; background: none !important; }
  [data-printed] * { color: ${color.ink} !important; }
}`;

interface PrintableProps {
  /** What goes on paper, where that is not what the screen shows. */
  printed?: ReactNode;
  children: ReactNode;
}

/**
 * While the browser prints, by a button or its own menu, this is the whole page: the frame would clip it to a
 * screenful. Imported as `@kerbside/ui/printable`.
 */
export function Printable({ children, printed = children }: PrintableProps) {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const start = () => flushSync(() => setIsPrinting(true));
    const end = () => setIsPrinting(false);
    window.addEventListener('beforeprint', start);
    window.addEventListener('afterprint', end);
    return () => {
      window.removeEventListener('beforeprint', start);
      window.removeEventListener('afterprint', end);
    };
  }, []);

  const copy = (
    <div data-printed>
      <style>{PRINT_STYLES}</style>
      {printed}
    </div>
  );
  return (
    <>
      {children}
      {isPrinting && createPortal(copy, document.body)}
    </>
  );
}
