import { MAX_SERIAL_NUMBERS_PER_ITEM } from '@kerbside/domain/driver/driver-actions';
import type { StopItem } from '@kerbside/domain/driver/driver-day';
import { Box, Button, color, IconButton, InputBase, Select, Typography } from '@kerbside/ui';
import { ChevronDown, Minus, Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cardList, Section } from '../layout/section';
import { nameOfItem } from '../stop/describe-stop';
import { ItemSummary } from '../stop/item-summary';
import type { ItemDraft } from '../storage/phone-database';
import { isQuantityValid } from './finish-draft';
import type { ProofForm } from './proof-form';
import { readQuantity } from './read-numbers';
import { SerialNumbers } from './serial-numbers';

/** Every item is accepted unless the driver says otherwise, so the list stays folded until it is needed. */
export function ItemsField(form: ProofForm) {
  const { t } = useTranslation('driver');
  const { stop, settings, draft } = form;
  const [isUnfolded, setIsUnfolded] = useState(false);
  const isOpen = isUnfolded || draft.items !== undefined || settings.serial_numbers === 'required';

  if (!isOpen) {
    const action = settings.partial ? 'items.reject' : 'items.show';
    return (
      <Button
        endIcon={<ChevronDown />}
        onClick={() => setIsUnfolded(true)}
        sx={{ justifyContent: 'start', gap: 1, px: 2 }}
      >
        <Box component="span" sx={{ mr: 'auto', fontWeight: 400 }}>
          {t('items.allAccepted', { count: stop.items.length })}
        </Box>
        {t(settings.serial_numbers === 'off' ? action : 'items.change')}
      </Button>
    );
  }
  return (
    <Section title={t('stop.items')}>
      <Box component="ul" sx={cardList}>
        {stop.items.map((item) => (
          <ItemRow key={item.id} item={item} {...form} />
        ))}
      </Box>
    </Section>
  );
}

function ItemRow({ item, day, stop, settings, draft, edit }: ProofForm & { item: StopItem }) {
  const { t } = useTranslation('driver');
  const result = draft.items?.[item.id] ?? {};
  const isRejected = result.rejected !== undefined;
  const change = (values: ItemDraft) =>
    edit(({ items }) => ({ items: { ...items, [item.id]: { ...items?.[item.id], ...values } } }));
  const reject = () => change({ rejected: String(Math.min(1, Number(item.quantity) || 1)) });

  return (
    <Box
      component="li"
      aria-label={nameOfItem(item) ?? undefined}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1, px: 2, py: 1.5 }}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', alignItems: 'center', gap: 2 }}>
        <ItemSummary item={item} stop={stop} />
        {isRejected && <Button onClick={() => change({ rejected: undefined })}>{t('items.accept')}</Button>}
        {!isRejected && settings.partial && Number(item.quantity ?? 1) > 0 && (
          <Button color="error" onClick={reject}>
            {t('items.rejectOne')}
          </Button>
        )}
      </Box>
      {isRejected && (
        <Rejection item={item} result={result} reasons={day.reject_reasons[stop.type]} onChange={change} />
      )}
      {settings.serial_numbers !== 'off' && (
        <SerialNumbers
          label={t('items.serialNumber')}
          max={MAX_SERIAL_NUMBERS_PER_ITEM}
          numbers={result.serial_numbers ?? []}
          onChange={(serial_numbers) => change({ serial_numbers })}
        />
      )}
    </Box>
  );
}

interface RejectionProps {
  item: StopItem;
  result: ItemDraft;
  reasons: string[];
  onChange(values: ItemDraft): void;
}

function Rejection({ item, result, reasons, onChange }: RejectionProps) {
  const { t } = useTranslation('driver');
  const { rejected = '', reason = '' } = result;
  const count = Number(readQuantity(rejected));
  const most = Number(item.quantity);
  const reasonInput = {
    value: reason,
    inputProps: { 'aria-label': t('items.reason'), maxLength: 255 },
    onChange: ({ target }: { target: { value: string } }) => onChange({ reason: target.value }),
  };
  return (
    <>
      {item.quantity !== null && (
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
          <Typography sx={{ mr: 'auto', fontWeight: 500, color: color.status.partial.text }}>
            {t('items.howMany')}
          </Typography>
          <IconButton
            aria-label={t('items.fewer')}
            disabled={count <= 1}
            onClick={() => onChange({ rejected: String(Math.ceil(count) - 1) })}
          >
            <Minus />
          </IconButton>
          <InputBase
            value={rejected}
            error={!isQuantityValid(item, result)}
            onChange={({ target }) => onChange({ rejected: target.value })}
            inputProps={{ 'aria-label': t('items.howMany'), inputMode: 'decimal', maxLength: 15 }}
            sx={{ width: 80, '& input': { textAlign: 'center' } }}
          />
          <IconButton
            aria-label={t('items.more')}
            disabled={count >= most}
            onClick={() => onChange({ rejected: String(Math.min(most, Math.floor(count) + 1)) })}
          >
            <Plus />
          </IconButton>
        </Box>
      )}
      {reasons.length > 0 ? (
        <Select
          {...reasonInput}
          options={[
            { value: '', label: t('items.chooseReason') },
            ...reasons.map((value) => ({ value, label: value })),
          ]}
        />
      ) : (
        <InputBase {...reasonInput} placeholder={t('items.reason')} />
      )}
    </>
  );
}
