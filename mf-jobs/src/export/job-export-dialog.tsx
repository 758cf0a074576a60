import { CheckboxField, countSelected, RadioGroupField, type Selection } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useExportJobsMutation } from '../generated/endpoints';
import type { ChosenColumn } from '../job/columns/use-column-layout';
import type { JobFilter } from '../job/job-filter';
import { toTarget } from '../selection/use-selection';
import type { ExportHandlers } from './export-button';
import { type ExportChoices, ExportDialog } from './export-dialog';

export interface JobExportProps {
  filter: JobFilter;
  sort: string;
  columns: ChosenColumn[];
  /** With nothing ticked, the whole list is exported. */
  selection: Selection;
  total: number;
}

export function JobExportDialog({
  filter,
  sort,
  columns,
  selection,
  total,
  ...handlers
}: JobExportProps & ExportHandlers) {
  const { t } = useTranslation('mf-jobs');
  const [exportJobs] = useExportJobsMutation();
  const selected = countSelected(selection, total);

  function start({ format, items, columns: which }: ExportChoices) {
    const target = selected > 0 ? toTarget(selection, filter) : { filter };
    const fields = which === 'shown' ? columns.map(({ field }) => field) : undefined;
    return exportJobs({ body: { data: { ...target, format, sort, fields, items } } });
  }

  return (
    <ExportDialog
      title={t(selected > 0 ? 'export.selectedJobs' : 'export.jobs', { count: selected || total })}
      start={start}
      {...handlers}
    >
      <RadioGroupField
        name="columns"
        label={t('columns.title')}
        options={[
          { value: 'all', label: t('export.allFields'), description: t('export.allFieldsHint') },
          { value: 'shown', label: t('export.shownColumns', { count: columns.length }) },
        ]}
      />
      <CheckboxField name="items" label={t('export.items')} />
    </ExportDialog>
  );
}
