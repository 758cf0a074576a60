import { SettingsForm } from '@kerbside/platform/settings-form';
import { SwitchField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import {
  useGetCheckInSettingsQuery,
  useListCheckInCodesQuery,
  useUpdateCheckInSettingsMutation,
} from '../generated/endpoints';
import { CheckInCodes } from './check-in-codes';

export function CheckInPage() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'checkIn' });
  const settings = useGetCheckInSettingsQuery();
  const codes = useListCheckInCodesQuery(undefined, { refetchOnMountOrArgChange: true });
  const [update] = useUpdateCheckInSettingsMutation();

  return (
    <SettingsPage title={t('title')}>
      <Loaded query={settings}>
        {({ enabled, edition }) => (
          <SettingsForm initialValues={{ enabled }} onSave={(data) => update({ body: { data } })}>
            <SettingsSection title={t('rule.title')} description={t('rule.description')}>
              <SwitchField name="enabled" label={t('rule.enabled')} hint={t('rule.hint')} />
            </SettingsSection>
            <SettingsSection title={t('codes.title')} description={t('codes.description')}>
              <Loaded query={codes}>{(listed) => <CheckInCodes codes={listed} edition={edition} />}</Loaded>
            </SettingsSection>
          </SettingsForm>
        )}
      </Loaded>
    </SettingsPage>
  );
}
