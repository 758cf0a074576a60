import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields } from '@kerbside/platform';
import { Box, color, hairline, InputBase, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MenuRow } from '../menu-row';
import { FIELD_FILTERS, type FieldFilter } from './filter-params';
import { FilterValue } from './filter-value';
import type { FilterAddress } from './use-filter-address';
import { useFilterWords } from './use-filter-words';

interface FilterMenuProps {
  address: FilterAddress;
  type: JobType | undefined;
  onDone(): void;
}

/** Two steps: which field, then its value. Enter takes the first field that matches what is typed. */
export function FilterMenu({ address, type, onDone }: FilterMenuProps) {
  const { t } = useTranslation('mf-jobs');
  const { isShown } = useJobFields();
  const { labelOf, choicesOf } = useFilterWords(type);
  const [typed, setTyped] = useState('');
  const [chosen, choose] = useState<FieldFilter>();

  if (chosen) {
    return (
      <FilterValue
        filter={chosen}
        label={labelOf(chosen)}
        choices={choicesOf(chosen)}
        value={address.read(chosen.param) ?? ''}
        onApply={(value) => {
          address.change({ [chosen.param]: value });
          onDone();
        }}
      />
    );
  }

  const offered = FIELD_FILTERS.filter(
    (filter) =>
      isShown(filter.field, type) && labelOf(filter).toLowerCase().includes(typed.trim().toLowerCase()),
  );
  return (
    <>
      <Box sx={{ display: 'grid', p: 1, borderBottom: hairline }}>
        <InputBase
          autoFocus
          value={typed}
          placeholder={t('filters.find')}
          inputProps={{ 'aria-label': t('filters.find') }}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            choose(offered[0]);
          }}
        />
      </Box>
      <Box sx={{ py: 0.5, overflowY: 'auto' }}>
        {offered.map((filter) => (
          <MenuRow key={filter.param} onClick={() => choose(filter)}>
            <span>{labelOf(filter)}</span>
          </MenuRow>
        ))}
        {offered.length === 0 && (
          <Typography variant="body2" sx={{ px: 1.5, py: 1, color: color.textSecondary }}>
            {t('filters.noField')}
          </Typography>
        )}
      </Box>
    </>
  );
}
