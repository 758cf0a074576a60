import { Box, Button, fontFamily } from '@kerbside/ui';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Scanner } from '../scan/scanner';
import { signal } from '../scan/signal';

interface SerialNumbersProps {
  label: string;
  max: number;
  numbers: string[];
  onChange(numbers: string[]): void;
}

export function SerialNumbers({ label, max, numbers, onChange }: SerialNumbersProps) {
  const { t } = useTranslation('driver');
  function add(number: string) {
    signal('good');
    onChange([...new Set([...numbers, number])]);
  }
  return (
    <>
      {numbers.length < max && <Scanner label={label} addsOnBlur onCode={add} />}
      {numbers.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {numbers.map((number) => (
            <Button
              key={number}
              aria-label={t('items.removeSerial', { number })}
              endIcon={<X />}
              onClick={() => onChange(numbers.filter((other) => other !== number))}
              sx={{ fontFamily: fontFamily.mono, fontWeight: 400, whiteSpace: 'normal' }}
            >
              {number}
            </Button>
          ))}
        </Box>
      )}
    </>
  );
}
