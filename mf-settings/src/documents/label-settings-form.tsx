import {
  BARCODE_KINDS,
  checkLabelSettings,
  LABEL_SIZES,
  LABEL_STOCKS,
  type LabelSettings,
  labelSizeName,
} from '@kerbside/domain/documents/label-settings';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Alert, RadioGroupField, SelectField, SwitchField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import {
  useGetLabelSettingsQuery,
  usePreviewLabelSettingsQuery,
  useUpdateLabelSettingsMutation,
} from '../generated/endpoints';
import { PreviewLayout, usePausedValues } from './preview-layout';

/** About life size on a desk's screen. */
const PIXELS_PER_MILLIMETRE = 3.8;
const SWITCHES = [
  'show_logo',
  'show_phone',
  'show_payment',
  'show_instructions',
  'show_items',
  'show_order_number',
  'show_invoice_number',
] as const;

const isValid = (settings: LabelSettings) => checkLabelSettings(settings).length === 0;

function Fields() {
  const { t } = useTranslation('mf-settings');
  const previewed = usePausedValues(isValid);
  const preview = usePreviewLabelSettingsQuery({ body: { data: previewed } });
  const { width, sheet } = LABEL_STOCKS[previewed.size];
  const { errors } = useFormikContext<LabelSettings>();

  return (
    <PreviewLayout preview={preview} maxPageWidth={sheet ? undefined : width * PIXELS_PER_MILLIMETRE}>
      <SettingsSection title={t('documents.labels.stock')} description={t('documents.labels.stockHint')}>
        <SelectField
          name="size"
          label={t('documents.labels.size')}
          options={LABEL_SIZES.map((value) => ({ value, label: t(...labelSizeName(value)) }))}
        />
        <RadioGroupField
          name="barcode"
          label={t('documents.labels.barcode.label')}
          hint={t('documents.labels.barcode.hint')}
          options={BARCODE_KINDS.map((value) => ({ value, label: t(`documents.labels.barcode.${value}`) }))}
          inline
        />
      </SettingsSection>
      <SettingsSection title={t('documents.labels.contents')}>
        <div>
          {SWITCHES.map((name) => (
            <SwitchField key={name} name={name} label={t(`documents.labels.${name}`)} />
          ))}
        </div>
        {/* The size's own field shows it only once it has been visited, and a switch may be the cause. */}
        {errors.size && <Alert severity="warning">{errors.size}</Alert>}
        <TextField
          name="order_label"
          label={t('documents.labels.order_label')}
          placeholder={t('domain:labels.usualCaption.order')}
          hint={t('documents.labels.captionHint')}
        />
        <TextField
          name="invoice_label"
          label={t('documents.labels.invoice_label')}
          placeholder={t('domain:labels.usualCaption.invoice')}
        />
      </SettingsSection>
    </PreviewLayout>
  );
}

export function LabelSettingsForm() {
  const { t } = useTranslation('mf-settings');
  const query = useGetLabelSettingsQuery();
  const [update] = useUpdateLabelSettingsMutation();
  return (
    <Loaded query={query}>
      {(settings) => (
        <SettingsForm
          initialValues={settings}
          validate={(values) =>
            Object.fromEntries(checkLabelSettings(values).map(({ field, key }) => [field, t(key)]))
          }
          onSave={(_all, data) => update({ body: { data } })}
        >
          <Fields />
        </SettingsForm>
      )}
    </Loaded>
  );
}
