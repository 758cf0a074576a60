import { MAX_COLUMNS } from '@kerbside/domain/job-views/desk-limits';
import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields } from '@kerbside/platform';
import { Box, Button, color, hairline, InputBase, Typography } from '@kerbside/ui';
import { Plus, Search } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MenuRow } from '../menu-row';
import { ColumnRow } from './column-row';
import type { ColumnField } from './column-specs';
import type { ColumnLayout } from './use-column-layout';

/** Ids, flags for programs, and what the status column already shows. */
const NOT_FOR_READING = /_id$|_file_url$|^(status_editable|primary_job_status|lateness)$/;
const COLUMN_FIELDS = (Object.keys(ALL_JOB_FIELDS) as ColumnField[]).filter(
  (name) => !NOT_FOR_READING.test(name),
);

const heading = { px: 1.5, pt: 1, pb: 0.5, color: color.textSecondary } as const;

export function ColumnEditor({ layout, type }: { layout: ColumnLayout; type: JobType | undefined }) {
  const { t, i18n } = useTranslation('mf-jobs');
  const { label, isShown } = useJobFields();
  const [typed, setTyped] = useState('');
  const finder = useRef<HTMLInputElement>(null);
  const matches = (field: ColumnField) =>
    label(field, type).toLowerCase().includes(typed.trim().toLowerCase());

  const shown = layout.columns.filter(({ field }) => isShown(field, type));
  const others = COLUMN_FIELDS.filter(
    (name) => isShown(name, type) && matches(name) && !shown.some(({ field }) => field === name),
  ).sort((first, second) => label(first, type).localeCompare(label(second, type), i18n.language));
  const isFull = layout.columns.length >= MAX_COLUMNS;

  /** The button that was pressed is about to go, and the focus must not go with it. */
  function afterwardsFind(change: () => void) {
    finder.current?.focus();
    change();
  }

  return (
    <>
      <Box sx={{ display: 'flex', gap: 1, p: 1, borderBottom: hairline }}>
        <InputBase
          autoFocus
          inputRef={finder}
          value={typed}
          placeholder={t('columns.find')}
          inputProps={{ 'aria-label': t('columns.find') }}
          startAdornment={<Search aria-hidden />}
          onChange={(event) => setTyped(event.target.value)}
          sx={{ flex: 1 }}
        />
        <Button variant="text" disabled={layout.isStandard} onClick={() => afterwardsFind(layout.reset)}>
          {t('columns.reset')}
        </Button>
      </Box>
      <Box sx={{ overflowY: 'auto', pb: 0.5 }}>
        <Typography variant="caption" component="h2" sx={heading}>
          {t('columns.shown')}
        </Typography>
        {shown.map(
          (column, index) =>
            matches(column.field) && (
              <ColumnRow
                key={column.field}
                column={column}
                label={label(column.field, type)}
                isFixed={index === 0}
                before={index > 1 ? shown[index - 1] : undefined}
                after={shown[index + 1]}
                layout={layout}
                onHide={() => afterwardsFind(() => layout.remove(column.field))}
              />
            ),
        )}
        <Typography variant="caption" component="h2" sx={heading}>
          {isFull
            ? t('columns.full', { limit: MAX_COLUMNS })
            : t(others.length > 0 ? 'columns.others' : 'columns.noOthers')}
        </Typography>
        {others.map((field) => (
          <MenuRow
            key={field}
            disabled={isFull}
            aria-label={t('columns.show', { label: label(field, type) })}
            onClick={() => afterwardsFind(() => layout.add(field))}
          >
            <Plus aria-hidden />
            <span>{label(field, type)}</span>
          </MenuRow>
        ))}
      </Box>
    </>
  );
}
