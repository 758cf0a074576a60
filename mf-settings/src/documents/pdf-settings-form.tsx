import {
  LETTERHEADS,
  MAX_TERMS_LENGTH,
  MAX_TITLE_LENGTH,
  PAPER_SIZES,
  type PdfSettings,
  PHOTO_SIZES,
} from '@kerbside/domain/documents/pdf-settings';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { RadioGroupField, SegmentedControl, SwitchField, TextField } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import {
  useGetPdfSettingsQuery,
  usePreviewPdfSettingsQuery,
  useUpdatePdfSettingsMutation,
} from '../generated/endpoints';
import { PreviewLayout, usePausedValues } from './preview-layout';

const SAMPLES = [...JOB_TYPES, 'manifest'] as const;
const titleLimit = { maxLength: MAX_TITLE_LENGTH };
const termsLimit = { maxLength: MAX_TERMS_LENGTH };
const always = () => true;

function WordingSection({ type }: { type: JobType }) {
  const { t } = useTranslation('mf-settings');
  const prefix = type.toLowerCase();
  return (
    <SettingsSection title={t(`documents.pdf.wording.${type}`)}>
      <TextField
        name={`${prefix}_title`}
        label={t('documents.pdf.heading')}
        placeholder={t(`documents.pdf.usualTitle.${type}`)}
        inputProps={titleLimit}
      />
      <TextField
        name={`${prefix}_terms_title`}
        label={t('documents.pdf.termsTitle')}
        placeholder={t('documents.pdf.terms')}
        inputProps={titleLimit}
      />
      <TextField
        name={`${prefix}_terms`}
        label={t('documents.pdf.terms')}
        hint={t('documents.pdf.termsHint', { limit: MAX_TERMS_LENGTH })}
        multiline
        minRows={3}
        maxRows={12}
        inputProps={termsLimit}
      />
    </SettingsSection>
  );
}

function Fields() {
  const { t } = useTranslation('mf-settings');
  const [sample, setSample] = useState<(typeof SAMPLES)[number]>('Delivery');
  const values = usePausedValues<PdfSettings>(always);
  const preview = usePreviewPdfSettingsQuery({ body: { data: { ...values, sample } } });

  const choice = (name: keyof PdfSettings, choices: readonly string[]) => ({
    name,
    label: t(`documents.pdf.${name}.label`),
    options: choices.map((value) => ({ value, label: t(`documents.pdf.${name}.${value}`) })),
  });
  const toggle = (name: keyof PdfSettings) => <SwitchField name={name} label={t(`documents.pdf.${name}`)} />;
  // The preview follows the field that is being changed.
  const showing = (next: typeof sample) => ({ onFocus: () => setSample(next) });

  return (
    <PreviewLayout
      preview={preview}
      control={
        <SegmentedControl<typeof sample>
          label={t('documents.preview.sample')}
          options={SAMPLES.map((value) => ({ value, label: t(`documents.preview.samples.${value}`) }))}
          value={sample}
          onChange={setSample}
        />
      }
    >
      <SettingsSection title={t('documents.pdf.page')}>
        <RadioGroupField {...choice('paper', PAPER_SIZES)} inline />
        <RadioGroupField {...choice('letterhead', LETTERHEADS)} />
      </SettingsSection>
      <div {...showing(sample === 'manifest' ? 'Delivery' : sample)}>
        <SettingsSection title={t('documents.pdf.contents')}>
          <RadioGroupField {...choice('photos', PHOTO_SIZES)} inline />
          <div>
            {toggle('show_items')}
            {toggle('show_location')}
            {toggle('show_vehicle')}
          </div>
        </SettingsSection>
      </div>
      {JOB_TYPES.map((type) => (
        <div key={type} {...showing(type)}>
          <WordingSection type={type} />
        </div>
      ))}
      <div {...showing('manifest')}>
        <SettingsSection title={t('documents.pdf.manifests')}>
          <div>
            {toggle('manifest_items')}
            {toggle('manifest_signatures')}
          </div>
        </SettingsSection>
      </div>
    </PreviewLayout>
  );
}

export function PdfSettingsForm() {
  const query = useGetPdfSettingsQuery();
  const [update] = useUpdatePdfSettingsMutation();
  return (
    <Loaded query={query}>
      {(settings) => (
        <SettingsForm initialValues={settings} onSave={(_all, data) => update({ body: { data } })}>
          <Fields />
        </SettingsForm>
      )}
    </Loaded>
  );
}
