import { MAX_RATING } from '@kerbside/domain/driver/driver-actions';
import { Box, color, focusRing, radius, size } from '@kerbside/ui';
import { Star } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../layout/section';

const STARS = Array.from({ length: MAX_RATING }, (_, index) => index + 1);

const stars = {
  display: 'flex',
  gap: 1,
  '& label': {
    position: 'relative',
    display: 'grid',
    placeItems: 'center',
    width: size.touchTarget,
    height: size.touchTarget,
    borderRadius: radius.control,
    '&:has(:focus-visible)': focusRing,
  },
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    m: 0,
    opacity: 0,
    cursor: 'pointer',
  },
};

interface RatingFieldProps {
  label: string;
  value: number | undefined;
  onChange(rating: number): void;
}

export function RatingField({ label, value = 0, onChange }: RatingFieldProps) {
  const { t } = useTranslation('driver');
  const name = useId();
  return (
    <Section title={label}>
      <Box role="radiogroup" aria-label={label} sx={stars}>
        {STARS.map((count) => (
          <label key={count}>
            <Star
              aria-hidden
              size={34}
              strokeWidth={1.5}
              color={count <= value ? color.accent : color.inputBorder}
              fill={count <= value ? color.accent : 'none'}
            />
            <input
              type="radio"
              name={name}
              aria-label={t('proof.stars', { count })}
              checked={count === value}
              onChange={() => onChange(count)}
            />
          </label>
        ))}
      </Box>
    </Section>
  );
}
