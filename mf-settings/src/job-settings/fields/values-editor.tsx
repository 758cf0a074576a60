import { MAX_DROPDOWN_VALUES } from '@kerbside/domain/job-settings/check-job-settings';
import type { FieldSettings } from '@kerbside/domain/job-settings/job-settings';
import { Box, Checkbox, color, InputBase, Typography } from '@kerbside/ui';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';

interface ValuesEditorProps {
  name: string;
  settings: FieldSettings;
  problem: string | undefined;
  onChange(change: Partial<FieldSettings>): void;
}

export function ValuesEditor({ name, settings, problem, onChange }: ValuesEditorProps) {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'jobSettings.fields' });
  const hintId = useId();
  return (
    <Box sx={{ display: 'grid', gap: 0.5, maxWidth: 420, mb: 1.5 }}>
      <InputBase
        multiline
        minRows={3}
        value={settings.values.join('\n')}
        error={Boolean(problem)}
        aria-describedby={hintId}
        inputProps={{ 'aria-label': t('valuesLabel', { field: name }) }}
        onChange={({ target }) => onChange({ values: target.value ? target.value.split('\n') : [] })}
      />
      <Typography
        id={hintId}
        variant="caption"
        sx={{ color: problem ? color.status.failed.text : color.textSecondary }}
      >
        {problem ?? t('valuesHint', { limit: MAX_DROPDOWN_VALUES })}
      </Typography>
      <Box
        component="label"
        sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 0.5, cursor: 'pointer' }}
      >
        <Checkbox
          checked={settings.restricted}
          onChange={({ target }) => onChange({ restricted: target.checked })}
        />
        {t('restrict')}
      </Box>
    </Box>
  );
}
