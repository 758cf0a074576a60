import { Alert, Box, Button, StatusChip, Typography } from '@kerbside/ui';
import { Pencil, Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhone, usePhoneState } from '../phone/phone-context';
import { signal } from '../scan/signal';
import type { OfficeChange } from '../storage/phone-database';

const SHOWN_AT_FIRST = 3;
const BY_URGENCY: OfficeChange['kind'][] = [
  'hand_over',
  'removed',
  'closed',
  'changed',
  'reopened',
  'reordered',
  'added',
];

/** What the office has changed, in the whole day or in one job, until the driver says that they have seen it. */
export function OfficeChanges({ jobId }: { jobId?: string }) {
  const { t } = useTranslation('driver');
  const phone = usePhone();
  const { day, changes: all } = usePhoneState();
  const [showsAll, setShowsAll] = useState(false);
  const changes = all
    .filter(({ id, kind }) => !jobId || (id === jobId && kind === 'changed'))
    .sort((a, b) => BY_URGENCY.indexOf(a.kind) - BY_URGENCY.indexOf(b.kind));
  if (changes.length === 0) return null;

  function describe({ id, kind, name, fields }: OfficeChange): string {
    const type = day?.stops.find((stop) => stop.id === id)?.type ?? 'Delivery';
    const labels = fields.map(
      (field) =>
        day?.labels?.[type][field] ?? t([`domain:fieldsByType.${type}.${field}`, `domain:fields.${field}`]),
    );
    return t(`changes.${kind}`, { name, fields: labels.join(', ') });
  }

  const shown = showsAll ? changes : changes.slice(0, SHOWN_AT_FIRST);
  const hidden = changes.length - shown.length;
  return (
    <Alert severity="info" sx={{ '& > * > div': { flex: 1 } }}>
      <Typography sx={{ fontWeight: 600 }}>{t('changes.title')}</Typography>
      <Box component="ul" aria-label={t('changes.title')} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {shown.map((change) => (
          <li key={change.id}>{describe(change)}</li>
        ))}
      </Box>
      <Box sx={{ display: 'flex', justifyContent: 'end', mb: -1, mr: -1 }}>
        {hidden > 0 && (
          <Button variant="text" color="inherit" onClick={() => setShowsAll(true)}>
            {t('changes.more', { count: hidden })}
          </Button>
        )}
        <Button variant="text" color="inherit" onClick={() => phone.dismissChanges(changes)}>
          {t('changes.seen')}
        </Button>
      </Box>
    </Alert>
  );
}

/** Marks a stop in a list. */
export function ChangeChip({ jobId }: { jobId: string }) {
  const { t } = useTranslation('driver');
  const kind = usePhoneState().changes.find(({ id }) => id === jobId)?.kind;
  if (kind !== 'added' && kind !== 'changed') return null;
  return (
    <StatusChip tone="underWay" icon={kind === 'added' ? Plus : Pencil} label={t(`changes.chips.${kind}`)} />
  );
}

/** A driver does not watch the screen, so a change is also heard and felt. */
export function useChangeSignal(): void {
  const count = usePhoneState().changes.length;
  const known = useRef(count);
  useEffect(() => {
    if (count > known.current) signal('news');
    known.current = count;
  }, [count]);
}
