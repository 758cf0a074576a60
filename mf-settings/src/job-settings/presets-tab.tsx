import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { Box, TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '../frame/settings-section';
import { JobSettingsForm } from './job-settings-form';

type ListName = 'failure_reasons' | 'reject_reasons' | 'preset_notes';
type Texts = Record<string, Partial<Record<JobType, string>>>;

const mapTo = <Key extends string, Value>(keys: readonly Key[], toValue: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, toValue(key)]));

/** Lists of reasons or notes, each typed one entry a line. */
function PresetsTab({ lists, type }: { lists: ListName[]; type?: JobType }) {
  const { t } = useTranslation('mf-settings');
  const types = type ? [type] : JOB_TYPES;
  return (
    <JobSettingsForm<Texts>
      toValues={(settings) => mapTo(lists, (list) => mapTo(types, (each) => settings[list][each].join('\n')))}
      toSettings={(texts, saved) =>
        mapTo(lists, (list) =>
          mapTo(JOB_TYPES, (each) => texts[list]?.[each]?.split('\n') ?? saved[list][each]),
        )
      }
    >
      {lists.map((list) => (
        <SettingsSection
          key={list}
          title={t(`jobSettings.reasons.${list}.title`)}
          description={t(`jobSettings.reasons.${list}.description`)}
        >
          <Box sx={{ display: 'grid', gap: 2, gridAutoFlow: { md: 'column' }, gridAutoColumns: '1fr' }}>
            {types.map((each) => (
              <TextField
                key={each}
                name={`${list}.${each}`}
                label={t(type ? `jobSettings.reasons.${list}.title` : `jobSettings.reasons.${each}`)}
                hideLabel={Boolean(type)}
                hint={t('jobSettings.reasons.hint')}
                multiline
                minRows={7}
              />
            ))}
          </Box>
        </SettingsSection>
      ))}
    </JobSettingsForm>
  );
}

export function ReasonsTab({ type }: { type?: JobType }) {
  return <PresetsTab lists={['failure_reasons', 'reject_reasons']} type={type} />;
}

export function NotesTab({ type }: { type?: JobType }) {
  return <PresetsTab lists={['preset_notes']} type={type} />;
}
