import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { OWN_VARIABLES } from '@kerbside/domain/notifications/template';
import { useJobFields } from '@kerbside/platform';
import { Box, ButtonBase, color, fontFamily, InputBase, radius, Typography } from '@kerbside/ui';
import { type KeyboardEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';

type FieldName = keyof typeof ALL_JOB_FIELDS;

const USUAL_FIELDS: FieldName[] = [
  'do_number',
  'date',
  'time_window',
  'address',
  'tracking_link',
  'status',
  'reason',
];
const ITEM_LOOP = '{% for item in items %}{{ item.quantity }} x {{ item.description }}\n{% endfor %}';

const entry = {
  justifyContent: 'space-between',
  gap: 2,
  width: '100%',
  px: 1,
  py: 0.75,
  typography: 'body2',
  textAlign: 'start',
  borderRadius: radius.control,
  '&:hover': { bgcolor: color.hover },
  '&.Mui-focusVisible': { outlineOffset: -2 },
  '& code': { typography: 'caption', fontFamily: fontFamily.mono, color: color.textSecondary },
} as const;

/** The usual variables first, then every field in use under the organisation's own label. */
export function VariableList({ onChoose }: { onChoose(code: string): void }) {
  const { t } = useTranslation('mf-settings');
  const fields = useJobFields();
  const [query, setQuery] = useState('');
  const fieldNames = [...new Set([...USUAL_FIELDS, ...(Object.keys(ALL_JOB_FIELDS) as FieldName[])])];
  const matches = [
    ...OWN_VARIABLES.map((name) => ({ name, label: t(`notifications.variables.own.${name}`) })),
    ...fieldNames.filter((name) => fields.isShown(name)).map((name) => ({ name, label: fields.label(name) })),
  ].filter(({ name, label }) => `${name} ${label}`.toLowerCase().includes(query.trim().toLowerCase()));
  const choose = (name: string) => onChoose(name === 'items' ? ITEM_LOOP : `{{ ${name} }}`);

  function chooseFirst(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (matches[0]) choose(matches[0].name);
  }

  return (
    <>
      <InputBase
        autoFocus
        value={query}
        placeholder={t('notifications.variables.search')}
        inputProps={{ 'aria-label': t('notifications.variables.search') }}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={chooseFirst}
        sx={{ m: 1, flexShrink: 0 }}
      />
      <Box sx={{ maxHeight: 280, overflowY: 'auto', px: 1, pb: 1 }}>
        {matches.map(({ name, label }) => (
          <ButtonBase key={name} onClick={() => choose(name)} sx={entry}>
            {label} <code>{name}</code>
          </ButtonBase>
        ))}
        {matches.length === 0 && (
          <Typography variant="body2" sx={{ p: 1, color: color.textSecondary }}>
            {t('ui:noMatches.title')}
          </Typography>
        )}
      </Box>
    </>
  );
}
