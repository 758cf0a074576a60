import { Box, Checkbox, color, size } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { JobReturn } from '../generated/endpoints';
import { Input, Problem } from '../page/form-parts';
import { Card } from '../page/page-frame';

type Item = JobReturn['items'][number];

/** By line, the quantity as it was typed. An item that stays is absent. */
export type Chosen = Partial<Record<number, string>>;

const SMALLEST_QUANTITY = 0.001;

/** Null unless it is some of what was delivered. What came in whole pieces goes back in them. */
export function readQuantity({ quantity }: Item, typed: string): number | null {
  const [count, most] = [Number(typed.replace(',', '.')), Number(quantity)];
  const isWholeEnough = Number.isInteger(count) || !Number.isInteger(most);
  return count >= SMALLEST_QUANTITY && count <= most && isWholeEnough ? count : null;
}

interface ReturnItemsProps {
  items: Item[];
  chosen: Chosen;
  problem: string | false;
  onChange(chosen: Chosen): void;
}

export function ReturnItems({ items, chosen, problem, onChange }: ReturnItemsProps) {
  const { t, i18n } = useTranslation('mf-tracking');
  if (items.length === 0) return null;
  return (
    <Card title={t('return.items')}>
      {items.map((item, index) => {
        const { line, quantity } = item;
        const name = item.description || t('return.item', { number: index + 1 });
        const typed = chosen[line];
        const choose = (count: string | undefined) => onChange({ ...chosen, [line]: count });
        return (
          <Box key={line} sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 0.25 }}>
            <Box
              component="label"
              sx={{
                display: 'flex',
                flex: 1,
                alignItems: 'center',
                gap: 1.5,
                minHeight: size.touchTarget,
                cursor: 'pointer',
              }}
            >
              <Checkbox
                checked={typed !== undefined}
                onChange={({ target }) => choose(target.checked ? quantity : undefined)}
              />
              {name}
            </Box>
            {typed !== undefined && quantity !== '1' && (
              <Input
                inputMode="decimal"
                aria-label={t('return.howMany', { name })}
                aria-invalid={readQuantity(item, typed) === null}
                value={typed}
                onChange={({ target }) => choose(target.value)}
                style={{ width: 72, textAlign: 'right' }}
              />
            )}
            {quantity !== '1' && (
              <Box sx={{ flexShrink: 0, color: color.textSecondary }}>
                {t(typed === undefined ? 'details.quantity' : 'return.outOf', {
                  quantity: Number(quantity).toLocaleString(i18n.language),
                })}
              </Box>
            )}
          </Box>
        );
      })}
      <Problem>{problem}</Problem>
    </Card>
  );
}
