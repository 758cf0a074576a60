import { MAX_RATING } from '@kerbside/domain/driver/driver-actions';
import Box from '@mui/material/Box';
import { Star } from 'lucide-react';
import { useId } from 'react';
import { color, focusRing, radius, size } from '../theme/tokens';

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

interface StarRatingProps {
  label: string;
  /** Names a choice, such as "3 stars". */
  nameOf(count: number): string;
  value: number | undefined;
  onChange(rating: number): void;
}

export function StarRating({ label, nameOf, value = 0, onChange }: StarRatingProps) {
  const name = useId();
  return (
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
            aria-label={nameOf(count)}
            checked={count === value}
            onChange={() => onChange(count)}
          />
        </label>
      ))}
    </Box>
  );
}
