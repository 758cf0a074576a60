import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import { CircleAlert, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { color, radius } from '../theme/tokens';

const readingMs = 5_000;
const decidingMs = 15_000;

export interface ToastOptions {
  message: string;
  severity?: 'info' | 'error';
  /** Adds an Undo button. */
  onUndo?(): void;
  action?: { label: string; onClick(): void };
}

const Bar = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  maxWidth: 'min(560px, 100%)',
  padding: '4px 4px 4px 16px',
  borderRadius: radius.dialog,
  color: color.surface,
  backgroundColor: color.text,
  pointerEvents: 'auto',
  '&[role=alert]': { backgroundColor: color.status.failed.text },
  '& > span': { padding: '6px 0', overflowWrap: 'anywhere' },
  '& > svg': { flexShrink: 0 },
  '& button, & button:hover': { flexShrink: 0, color: 'inherit', fontWeight: 600 },
  '& button:hover': { backgroundColor: 'color-mix(in srgb, currentColor 16%, transparent)' },
  '& button.Mui-focusVisible': { outlineColor: 'currentColor', outlineOffset: -2 },
}));

export function Toast({
  message,
  severity,
  onUndo,
  action,
  onDismiss,
}: ToastOptions & { onDismiss(): void }) {
  const { t } = useTranslation('ui');
  const [held, setHeld] = useState(false);
  const isError = severity === 'error';
  const buttons = [onUndo && { label: t('undo'), onClick: onUndo }, action].filter((button) => !!button);
  const lifeMs = isError || buttons.length > 0 ? decidingMs : readingMs;

  const expire = useEffectEvent(onDismiss);
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => expire(), lifeMs);
    return () => clearTimeout(timer);
  }, [held, lifeMs]);

  return (
    <Bar
      role={isError ? 'alert' : 'status'}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {isError && <CircleAlert aria-hidden size={16} />}
      <span>{message}</span>
      {buttons.map(({ label, onClick }) => (
        <Button
          key={label}
          variant="text"
          onClick={() => {
            onDismiss();
            onClick();
          }}
        >
          {label}
        </Button>
      ))}
      <IconButton aria-label={t('dismiss')} onClick={onDismiss}>
        <X />
      </IconButton>
    </Bar>
  );
}
