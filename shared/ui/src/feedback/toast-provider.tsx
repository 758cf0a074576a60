import { styled } from '@mui/material/styles';
import { createContext, type ReactNode, useCallback, useContext, useRef, useState } from 'react';
import { Toast, type ToastOptions } from './toast';

const mostAtOnce = 3;

const Stack = styled('div')(({ theme }) => ({
  position: 'fixed',
  inset: 'auto 16px 24px',
  zIndex: theme.zIndex.snackbar,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: 8,
  pointerEvents: 'none',
  // A tall dialog has its buttons down there.
  'body:has(.MuiDialog-root) &': { inset: '8px 16px auto' },
}));

const ToastContext = createContext<((options: ToastOptions) => void) | null>(null);

export function ToastProvider({ children }: { children: ReactNode }) {
  const [toasts, setToasts] = useState<(ToastOptions & { id: number })[]>([]);
  const lastId = useRef(0);
  const show = useCallback((options: ToastOptions) => {
    const id = ++lastId.current;
    setToasts((shown) => [...shown, { ...options, id }].slice(-mostAtOnce));
  }, []);

  return (
    <ToastContext value={show}>
      {children}
      <Stack aria-live="polite">
        {toasts.map(({ id, ...options }) => (
          <Toast
            key={id}
            {...options}
            onDismiss={() => setToasts((shown) => shown.filter((toast) => toast.id !== id))}
          />
        ))}
      </Stack>
    </ToastContext>
  );
}

/** Returns a stable function that shows a toast. */
export function useToast(): (options: ToastOptions) => void {
  const show = useContext(ToastContext);
  if (!show) throw new Error('useToast needs a UiProvider above it');
  return show;
}
