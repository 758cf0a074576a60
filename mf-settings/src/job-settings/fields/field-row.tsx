import { tidyList } from '@kerbside/domain/job-settings/check-job-settings';
import { type FieldPath, fieldAbilities } from '@kerbside/domain/job-settings/field-settings';
import { FIELD_DISPLAYS, type FieldSettings } from '@kerbside/domain/job-settings/job-settings';
import { Button, Checkbox, color, InputBase, Select, Typography } from '@kerbside/ui';
import { memo, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isSame } from './change-field';
import { ValuesEditor } from './values-editor';

interface FieldRowProps {
  path: FieldPath;
  /** Its standard label. */
  name: string;
  settings: FieldSettings;
  problems: Partial<Record<keyof FieldSettings, string>> | undefined;
  /** The row shows a delivery's settings, and a collection's are not the same. */
  differs: boolean;
  onChange(path: FieldPath, change: Partial<FieldSettings>): void;
}

function Row({ path, name, settings, problems, differs, onChange }: FieldRowProps) {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.fields' });
  const [isOpen, setOpen] = useState(false);
  const problemId = useId();
  const may = fieldAbilities(path);
  const isOff = settings.display === 'off';
  const count = tidyList(settings.values).length;
  const labelOf = (column: string) => t('control', { field: name, setting: t(`columns.${column}`) });
  const change = (changed: Partial<FieldSettings>) => onChange(path, changed);

  const checkbox = (setting: 'required' | 'for_driver', isChoice: boolean) =>
    (isChoice || settings[setting]) && (
      <Checkbox
        aria-label={labelOf(setting)}
        checked={settings[setting] && !isOff}
        disabled={!isChoice || isOff}
        onChange={({ target }) => change({ [setting]: target.checked })}
      />
    );

  return (
    <>
      <tr>
        <th scope="row" style={{ width: '24%', color: isOff ? color.textSecondary : undefined }}>
          {name}
          {differs && (
            <Typography variant="caption" component="p" sx={{ color: color.status.late.text }}>
              {t('differs')}
            </Typography>
          )}
        </th>
        <td>
          <InputBase
            fullWidth
            value={settings.label}
            disabled={isOff && !problems?.label}
            error={Boolean(problems?.label)}
            aria-describedby={problems?.label && problemId}
            inputProps={{ 'aria-label': labelOf('label') }}
            onChange={({ target }) => change({ label: target.value })}
          />
          {problems?.label && (
            <Typography
              id={problemId}
              variant="caption"
              component="p"
              sx={{ color: color.status.failed.text }}
            >
              {problems.label}
            </Typography>
          )}
        </td>
        <td style={{ width: 190 }}>
          <Select
            fullWidth
            aria-label={labelOf('display')}
            value={settings.required && !isOff ? 'always' : settings.display}
            disabled={settings.required && !may.hide}
            options={FIELD_DISPLAYS.filter(
              (display) =>
                (display !== 'off' || may.hide) && (display !== 'on_request' || !settings.required),
            ).map((value) => ({ value, label: t(`display.${value}`) }))}
            onChange={({ target }) => change({ display: target.value as FieldSettings['display'] })}
          />
        </td>
        <td style={{ width: 84 }}>{checkbox('required', may.require)}</td>
        <td style={{ width: 92 }}>{checkbox('for_driver', may.chooseForDriver)}</td>
        <td style={{ width: 112 }}>
          {may.listValues && (
            <Button
              variant="text"
              disabled={isOff}
              aria-expanded={isOpen}
              aria-label={labelOf('values')}
              onClick={() => setOpen(!isOpen)}
              sx={{ ml: -1, fontWeight: count > 0 ? 600 : 400 }}
            >
              {count > 0 ? t('values', { count }) : t('addValues')}
            </Button>
          )}
        </td>
      </tr>
      {((isOpen && !isOff) || problems?.values) && (
        <tr>
          <td />
          <td colSpan={5}>
            <ValuesEditor name={name} settings={settings} problem={problems?.values} onChange={change} />
          </td>
        </tr>
      )}
    </>
  );
}

/** There are over a hundred rows, and a keystroke changes one. */
export const FieldRow = memo(
  Row,
  (before, after) => before.onChange === after.onChange && isSame(before, after),
);
