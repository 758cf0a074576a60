import { MAX_STATEMENT_LENGTH, SIGNING_LINK_MINUTES } from '@kerbside/domain/tracking/contactless';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { SwitchField, TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import { useGetContactlessSettingsQuery, useUpdateContactlessSettingsMutation } from '../generated/endpoints';

export function ContactlessSettingsForm() {
  const { t } = useTranslation('mf-settings');
  const query = useGetContactlessSettingsQuery();
  const [update] = useUpdateContactlessSettingsMutation();
  const field = (name: string) => ({ name, label: t(`contactless.fields.${name}`) });
  const section = (name: string) => ({
    title: t(`contactless.${name}.title`),
    description: t(`contactless.${name}.description`, { minutes: SIGNING_LINK_MINUTES }),
  });

  return (
    <Loaded query={query}>
      {(settings) => (
        <SettingsForm initialValues={settings} onSave={(_values, data) => update({ body: { data } })}>
          <SettingsSection {...section('offer')}>
            <SwitchField {...field('deliveries')} />
            <SwitchField {...field('collections')} />
          </SettingsSection>
          <SettingsSection {...section('sending')}>
            <SwitchField {...field('by_email')} />
            <SwitchField {...field('by_sms')} hint={t('contactless.smsHint')} />
          </SettingsSection>
          <SettingsSection {...section('page')}>
            <SwitchField {...field('show_items')} />
            <TextField
              {...field('statement')}
              multiline
              minRows={3}
              hint={t('contactless.statementHint', { limit: MAX_STATEMENT_LENGTH })}
              inputProps={{ maxLength: MAX_STATEMENT_LENGTH }}
            />
          </SettingsSection>
        </SettingsForm>
      )}
    </Loaded>
  );
}
