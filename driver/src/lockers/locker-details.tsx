import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { MAX_COMPARTMENT_LENGTH } from '@kerbside/domain/lockers/locker-fields';
import { Alert, Box, color, radius, Typography } from '@kerbside/ui';
import { Grid2x2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ProofForm } from '../proof/proof-form';
import { TextField } from '../proof/text-field';

/** With a draft it is part of the form that finishes the stop. */
export type LockerDetailsProps = { stop: DriverStop } & Partial<Pick<ProofForm, 'draft' | 'edit'>>;

export function LockerDetails({ stop: { type, locker }, draft, edit }: LockerDetailsProps) {
  const { t } = useTranslation('driver');
  if (!locker) return null;
  const { transaction_id: id, opening_hours: hours, compartment, barrier } = locker;
  const task = type === 'Collection' && compartment ? 'CollectionFrom' : type;
  return (
    <>
      <Box sx={{ display: 'flex', gap: 1.5, p: 1.5, borderRadius: radius.control, bgcolor: color.selected }}>
        <Grid2x2 aria-hidden size={24} color={color.accent} style={{ flexShrink: 0 }} />
        <div>
          <Typography variant="h2" component="p">
            {t(`lockers.${task}`, { compartment })}
          </Typography>
          <Typography>{t('lockers.booking', { id })}</Typography>
          {hours && !draft && <Typography>{t('lockers.hours', { hours })}</Typography>}
        </div>
      </Box>
      {barrier && <Alert severity="error">{t(`lockers.barriers.${barrier}`)}</Alert>}
      {draft && edit && type === 'Delivery' && (
        <TextField
          label={t('proof.optional', { label: t('lockers.compartment') })}
          value={draft.compartment ?? ''}
          inputProps={{ maxLength: MAX_COMPARTMENT_LENGTH, autoCapitalize: 'characters' }}
          onChange={(typed) => edit(() => ({ compartment: typed }))}
        />
      )}
    </>
  );
}
