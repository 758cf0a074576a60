import { Box, color, size } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { cardList, Section } from '../layout/section';

interface ReasonFieldProps {
  reasons: string[];
  value: string;
  onChange(reason: string): void;
}

const option = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: size.touchTarget + 1,
  px: 2,
  py: 1,
  cursor: 'pointer',
  '&:has(:checked)': { bgcolor: color.selected, fontWeight: 500 },
  '& input': { flexShrink: 0, width: 20, height: 20, m: 0, accentColor: color.accent },
};

export function ReasonField({ reasons, value, onChange }: ReasonFieldProps) {
  const { t } = useTranslation('driver');
  return (
    <Section title={t('proof.reason')}>
      <Box role="radiogroup" aria-label={t('proof.reason')} aria-required sx={cardList}>
        {reasons.map((reason) => (
          <Box component="label" key={reason} sx={option}>
            <input type="radio" name="reason" checked={reason === value} onChange={() => onChange(reason)} />
            {reason}
          </Box>
        ))}
      </Box>
    </Section>
  );
}
