import {
  chosenFieldSettings,
  type FieldPath,
  type FieldSetup,
  fieldLabelKey,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
  settingPath,
} from '@kerbside/domain/job-settings/field-settings';
import type { FieldSettings } from '@kerbside/domain/job-settings/job-settings';
import { JOB_SECTIONS } from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { color, hairline, NoMatchesState, size, styled } from '@kerbside/ui';
import { getIn, useFormikContext } from 'formik';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { changeField, isSame } from './change-field';
import { FieldRow } from './field-row';

const COLUMNS = ['field', 'label', 'display', 'required', 'for_driver', 'values'];

const SECTIONS: { titleKey: string; paths: FieldPath[] }[] = [
  ...JOB_SECTIONS.map(({ name, fields }) => ({
    titleKey: `domain:sections.${name}`,
    paths: fields.filter((field) => SETTABLE_JOB_FIELDS.includes(field)),
  })),
  { titleKey: 'domain:fields.items', paths: SETTABLE_ITEM_FIELDS },
];

const Scroller = styled('div')(({ theme }) => ({
  position: 'relative',
  // A scrolling box would keep the header from sticking, so there is one only where the table does not fit.
  [theme.breakpoints.down('xl')]: { overflowX: 'auto' },
}));

const Table = styled('table')(({ theme }) => ({
  ...theme.typography.body2,
  width: '100%',
  minWidth: 860,
  borderSpacing: 0,
  '& th, & td': { height: size.row, padding: '4px 16px 4px 0', textAlign: 'left', fontWeight: 400 },
  '& td > input': { verticalAlign: 'middle' },
  '& thead th': {
    position: 'sticky',
    top: 0,
    zIndex: 1,
    fontWeight: 500,
    whiteSpace: 'nowrap',
    color: color.textSecondary,
    backgroundColor: color.surface,
    borderBottom: hairline,
  },
  '& th[scope=rowgroup]': { ...theme.typography.h3, paddingTop: 20 },
}));

interface FieldTableProps {
  /** Without one, a change applies to both types, and a delivery's settings are shown. */
  type: JobType | undefined;
  search: string;
  onClearSearch(): void;
}

export function FieldTable({ type, search, onClearSearch }: FieldTableProps) {
  const { t } = useTranslation('mf-settings');
  const { values, errors, setValues } = useFormikContext<FieldSetup>();
  const change = useCallback(
    (path: FieldPath, settings: Partial<FieldSettings>) =>
      void setValues((setup) => changeField(setup, type ? [type] : JOB_TYPES, path, settings)),
    [type, setValues],
  );

  function describe(path: FieldPath) {
    const settings = chosenFieldSettings(values, type ?? 'Delivery', path);
    const problems: Partial<Record<keyof FieldSettings, string>> | undefined = (type ? [type] : JOB_TYPES)
      .map((each) => getIn(errors, settingPath(each, path)))
      .find(Boolean);
    const differs = !type && !isSame(settings, chosenFieldSettings(values, 'Collection', path));
    return { path, name: t(fieldLabelKey(path, type)), settings, problems, differs };
  }

  const sections = SECTIONS.map(({ titleKey, paths }) => ({
    titleKey,
    rows: paths
      .map(describe)
      .filter(
        ({ path, name, settings, problems }) =>
          problems || `${name} ${settings.label} ${path}`.toLowerCase().includes(search.trim().toLowerCase()),
      ),
  })).filter(({ rows }) => rows.length > 0);
  if (sections.length === 0) return <NoMatchesState onClear={onClearSearch} />;

  return (
    <Scroller>
      <Table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`jobSettings.fields.columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        {sections.map(({ titleKey, rows }) => (
          <tbody key={titleKey}>
            <tr>
              <th scope="rowgroup" colSpan={COLUMNS.length}>
                {t(titleKey)}
              </th>
            </tr>
            {rows.map((row) => (
              <FieldRow key={row.path} {...row} onChange={change} />
            ))}
          </tbody>
        ))}
      </Table>
    </Scroller>
  );
}
