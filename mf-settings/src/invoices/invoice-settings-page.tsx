import { formatInvoiceNumber } from '@kerbside/domain/invoices/invoice-number';
import { useProfile } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Box, NumberField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import {
  type InvoiceSettings,
  useGetInvoiceSettingsQuery,
  useUpdateInvoiceSettingsMutation,
} from '../generated/endpoints';

type Typed = Partial<Record<keyof InvoiceSettings, string>>;

const threeAcross = {
  display: 'grid',
  gridTemplateColumns: { sm: 'repeat(3, 1fr)' },
  alignItems: 'start',
  gap: 2,
};

function InvoiceFields() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'invoices' });
  const organisation = useProfile().current_organization;
  const { prefix = '', first_number } = useFormikContext<Typed>().values;
  const named = (name: keyof InvoiceSettings) => ({ name, label: t(`fields.${name}`), autoComplete: 'off' });
  const example = formatInvoiceNumber(prefix.trim(), Math.trunc(Math.abs(Number(first_number))) || 1);
  return (
    <>
      <SettingsSection title={t('seller.title')} description={t('seller.description')}>
        <TextField {...named('name')} placeholder={organisation.name} />
        <TextField {...named('address')} hint={t('seller.addressHint')} multiline minRows={3} />
        <TextField {...named('email')} hint={t('seller.emailHint')} />
        <TextField {...named('tax_number')} />
      </SettingsSection>
      <SettingsSection title={t('terms.title')} description={t('terms.description')}>
        <Box sx={threeAcross}>
          <TextField {...named('tax_name')} required />
          <NumberField {...named('tax_percent')} required endAdornment="%" />
          <NumberField {...named('terms_days')} required />
        </Box>
        <TextField {...named('payment_details')} hint={t('terms.paymentHint')} multiline minRows={3} />
      </SettingsSection>
      <SettingsSection title={t('numbers.title')} description={t('numbers.description')}>
        <Box sx={threeAcross}>
          <TextField {...named('prefix')} required mono />
          <NumberField {...named('first_number')} required hint={t('numbers.example', { example })} />
          <TextField {...named('credit_prefix')} required mono />
        </Box>
      </SettingsSection>
    </>
  );
}

export function InvoiceSettingsPage() {
  const { t } = useTranslation('mf-settings');
  const [update] = useUpdateInvoiceSettingsMutation();
  return (
    <SettingsPage title={t('invoices.title')}>
      <Loaded<InvoiceSettings> query={useGetInvoiceSettingsQuery()}>
        {(settings) => (
          <SettingsForm<Typed>
            initialValues={Object.fromEntries(
              Object.entries(settings).map(([name, value]) => [name, String(value ?? '')]),
            )}
            onSave={(_values, data) => update({ body: { data } })}
          >
            <InvoiceFields />
          </SettingsForm>
        )}
      </Loaded>
    </SettingsPage>
  );
}
