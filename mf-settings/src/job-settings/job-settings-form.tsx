import { checkJobSettings } from '@kerbside/domain/job-settings/check-job-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { type FormikValues, setIn } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../frame/settings-page';
import { useGetJobSettingsQuery, useUpdateJobSettingsMutation } from '../generated/endpoints';

interface JobSettingsFormProps<Values> {
  /** Keep a setting's own path as its input's name, so that its problems land there. */
  toValues(settings: JobSettings): Values;
  /** The settings that this tab is about. */
  toSettings(values: Values, saved: JobSettings): Partial<JobSettings>;
  children: ReactNode;
}

/** One tab's part of the job settings, checked by the server's own rules. */
export function JobSettingsForm<Values extends FormikValues>(props: JobSettingsFormProps<Values>) {
  const { toValues, toSettings, children } = props;
  const { t } = useTranslation('mf-settings');
  const query = useGetJobSettingsQuery();
  const [update] = useUpdateJobSettingsMutation();

  function validate(settings: JobSettings): object {
    return checkJobSettings(settings).reduce(
      (errors, { field, key, labelKey, params }) =>
        setIn(errors, field, t(key, { ...params, label: labelKey && t(labelKey) })),
      {},
    );
  }

  return (
    <Loaded query={query}>
      {(saved) => (
        <SettingsForm
          initialValues={toValues(saved)}
          validate={(values) => validate({ ...saved, ...toSettings(values, saved) })}
          onSave={(values) => update({ body: { data: toSettings(values, saved) } })}
        >
          {children}
        </SettingsForm>
      )}
    </Loaded>
  );
}
