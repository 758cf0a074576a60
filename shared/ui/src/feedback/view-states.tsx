import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { CloudAlert, Gem, Lock, type LucideIcon, RotateCw, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { color, hairline, radius, size } from '../theme/tokens';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** What to do next. */
  actions?: ReactNode;
  /** `h1` when the state is the whole page. */
  heading?: 'h1' | 'h2' | 'h3';
  role?: 'alert' | 'status';
}

const centred = { display: 'flex', alignItems: 'center', justifyContent: 'center' } as const;

/** A view's first use, and the frame of the other states. */
export function EmptyState({
  icon: Icon,
  title,
  description,
  actions,
  heading = 'h2',
  role,
}: EmptyStateProps) {
  return (
    <Box role={role} sx={{ ...centred, flex: 1, flexDirection: 'column', px: 3, py: 6, textAlign: 'center' }}>
      <Box
        sx={{
          ...centred,
          p: 1.5,
          mb: 2,
          border: hairline,
          borderRadius: radius.dialog,
          bgcolor: color.canvas,
        }}
      >
        <Icon aria-hidden size={24} strokeWidth={1.5} color={color.textSecondary} />
      </Box>
      <Typography variant="h2" component={heading}>
        {title}
      </Typography>
      {description && (
        <Typography component="div" sx={{ mt: 0.5, maxWidth: 400, color: color.textSecondary }}>
          {description}
        </Typography>
      )}
      {actions && <Box sx={{ ...centred, flexWrap: 'wrap', gap: 1, mt: 2 }}>{actions}</Box>}
    </Box>
  );
}

type Wording = Partial<Pick<EmptyStateProps, 'title' | 'description' | 'heading' | 'actions'>>;

export function LoadingState({ rows = 6 }: { rows?: number }) {
  const { t } = useTranslation('ui');
  const lines = Array.from({ length: rows }, (_, line) => line);
  return (
    <Box role="status" aria-label={t('loading')} aria-busy sx={{ flex: 1, p: 2 }}>
      {lines.map((line) => (
        <Skeleton key={line} height={size.row} width={`${100 - ((line * 17) % 40)}%`} />
      ))}
    </Box>
  );
}

export function NoMatchesState({ onClear, ...wording }: Wording & { onClear(): void }) {
  const { t } = useTranslation('ui');
  return (
    <EmptyState
      role="status"
      icon={SearchX}
      title={t('noMatches.title')}
      description={t('noMatches.description')}
      actions={<Button onClick={onClear}>{t('noMatches.clear')}</Button>}
      {...wording}
    />
  );
}

export function NoPermissionState(wording: Wording) {
  const { t } = useTranslation('ui');
  return (
    <EmptyState
      icon={Lock}
      title={t('noPermission.title')}
      description={t('noPermission.description')}
      {...wording}
    />
  );
}

export function NeedsPlanState(wording: Wording) {
  const { t } = useTranslation('ui');
  return (
    <EmptyState
      icon={Gem}
      title={t('needsPlan.title')}
      description={t('needsPlan.description')}
      {...wording}
    />
  );
}

export function FailedState({ onRetry, description, ...wording }: Wording & { onRetry(): void }) {
  const { t } = useTranslation('ui');
  return (
    <EmptyState
      role="alert"
      icon={CloudAlert}
      title={t('failed.title')}
      description={description ?? t('failed.description')}
      actions={
        <Button startIcon={<RotateCw />} onClick={() => onRetry()}>
          {t('failed.retry')}
        </Button>
      }
      {...wording}
    />
  );
}
