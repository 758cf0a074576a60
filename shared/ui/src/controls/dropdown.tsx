import { styled } from '@mui/material/styles';
import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { color, dropdownHoverMs, radius } from '../theme/tokens';

const DISMISSING = ['keydown', 'pointerdown', 'focusin'];

const Sheet = styled('div')(({ theme }) => ({
  position: 'absolute',
  top: 'calc(100% + 4px)',
  zIndex: theme.zIndex.modal,
  display: 'flex',
  flexDirection: 'column',
  maxHeight: 'min(560px, 70dvh)',
  overflowY: 'auto',
  border: `1px solid ${color.inputBorder}`,
  borderRadius: radius.dialog,
  backgroundColor: color.surface,
  '&:focus-visible': { outline: 0 },
  [theme.breakpoints.down('sm')]: {
    position: 'fixed',
    inset: 'auto 8px 8px !important',
    width: 'auto !important',
  },
}));

interface TriggerProps {
  'aria-haspopup': 'dialog';
  'aria-expanded': boolean;
  onClick(): void;
}

interface DropdownProps {
  label: string;
  /** In pixels. On a phone it takes the screen's width. */
  width: number;
  /** It also opens once the mouse has rested on it, and then closes as long after the mouse has left. */
  opensOnHover?: boolean;
  trigger(props: TriggerProps): ReactNode;
  /** Drawn only while open. */
  children(close: () => void): ReactNode;
}

/** A sheet under a button. The page stays usable around it; Esc, or a click or Tab outside, closes it. */
export function Dropdown({ label, width, opensOnHover, trigger, children }: DropdownProps) {
  const root = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [openedBy, setOpenedBy] = useState<'click' | 'hover'>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  function open(by: typeof openedBy) {
    clearTimeout(timer.current);
    setOpenedBy(by);
  }
  useEffect(() => () => clearTimeout(timer.current), []);

  function close() {
    open(undefined);
    if (openedBy === 'click') root.current?.querySelector('button')?.focus();
  }

  const dismiss = useEffectEvent((event: Event) => {
    if (event instanceof KeyboardEvent) {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      close();
    } else if (event.target instanceof Node && !root.current?.contains(event.target)) open(undefined);
  });

  useEffect(() => {
    if (!openedBy) return;
    if (openedBy === 'click' && !sheet.current?.contains(document.activeElement)) sheet.current?.focus();
    const listener = (event: Event) => dismiss(event);
    for (const type of DISMISSING) document.addEventListener(type, listener, true);
    return () => {
      for (const type of DISMISSING) document.removeEventListener(type, listener, true);
    };
  }, [openedBy]);

  const afterHover = (next: typeof openedBy) => (event: PointerEvent) => {
    if (!opensOnHover || event.pointerType === 'touch' || openedBy === 'click') return;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setOpenedBy(next), dropdownHoverMs);
  };

  const left = openedBy ? (root.current?.getBoundingClientRect().left ?? 0) : 0;
  const place = left + width < window.innerWidth - 16 ? { left: 0 } : { right: 0 };
  return (
    <div
      ref={root}
      style={{ position: 'relative', display: 'flex', flexShrink: 0, maxWidth: '100%' }}
      onPointerEnter={afterHover('hover')}
      onPointerLeave={afterHover(undefined)}
    >
      {trigger({
        'aria-haspopup': 'dialog',
        'aria-expanded': !!openedBy,
        onClick: () => open(openedBy === 'click' ? undefined : 'click'),
      })}
      {openedBy && (
        <Sheet
          ref={sheet}
          role="dialog"
          aria-label={label}
          tabIndex={-1}
          style={{ width, ...place }}
          onFocus={() => open('click')}
        >
          {children(close)}
        </Sheet>
      )}
    </div>
  );
}
