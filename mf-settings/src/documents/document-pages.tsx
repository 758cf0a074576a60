import { useTranslation } from 'react-i18next';
import { SettingsPage } from '../frame/settings-page';
import { LabelSettingsForm } from './label-settings-form';
import { PdfSettingsForm } from './pdf-settings-form';

export function PdfSettingsPage() {
  const { t } = useTranslation('mf-settings');
  return (
    <SettingsPage title={t('documents.pdf.title')}>
      <PdfSettingsForm />
    </SettingsPage>
  );
}

export function LabelSettingsPage() {
  const { t } = useTranslation('mf-settings');
  return (
    <SettingsPage title={t('documents.labels.title')}>
      <LabelSettingsForm />
    </SettingsPage>
  );
}
