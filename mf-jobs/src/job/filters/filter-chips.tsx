import type { JobType } from '@kerbside/domain/jobs/job-status';
import { ButtonBase, color, Dropdown, IconButton, radius, size, styled } from '@kerbside/ui';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { FieldFilter } from './filter-params';
import { FilterValue } from './filter-value';
import type { FilterAddress } from './use-filter-address';
import { useFilterWords } from './use-filter-words';

const Chip = styled('div')(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  minWidth: 0,
  height: size.control,
  paddingRight: 4,
  borderRadius: radius.control,
  backgroundColor: color.selected,
  '& > :first-of-type': {
    ...theme.typography.body2,
    alignSelf: 'stretch',
    gap: 6,
    minWidth: 0,
    padding: '0 4px 0 10px',
    whiteSpace: 'nowrap',
  },
  '& b': {
    maxWidth: 160,
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    fontWeight: 500,
    color: color.accent,
  },
}));

interface FilterChipsProps {
  filters: FieldFilter[];
  address: FilterAddress;
  type: JobType | undefined;
}

/** The filters in force, each to change or to lift. */
export function FilterChips({ filters, address, type }: FilterChipsProps) {
  const { t } = useTranslation('mf-jobs');
  const { labelOf, choicesOf } = useFilterWords(type);

  return filters.map((filter) => {
    const label = labelOf(filter);
    const choices = choicesOf(filter);
    const value = address.read(filter.param) ?? '';
    const words = choices ? (choices.find((choice) => choice.value === value)?.label ?? '…') : value;
    return (
      <Dropdown
        key={filter.param}
        label={label}
        width={280}
        trigger={(trigger) => (
          <Chip>
            <ButtonBase {...trigger}>
              {label} <b>{words}</b>
            </ButtonBase>
            <IconButton
              size="small"
              aria-label={t('filters.remove', { label })}
              onClick={() => address.change({ [filter.param]: null })}
            >
              <X />
            </IconButton>
          </Chip>
        )}
      >
        {(close) => (
          <FilterValue
            filter={filter}
            label={label}
            choices={choices}
            value={value}
            onApply={(next) => {
              address.change({ [filter.param]: next });
              close();
            }}
          />
        )}
      </Dropdown>
    );
  });
}
