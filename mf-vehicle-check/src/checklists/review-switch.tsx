import { errorMessage, usePermission } from '@kerbside/platform';
import { Box, Checkbox, color, pageGutter, Typography, useToast } from '@kerbside/ui';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useUpdateVehicleCheckSettingsMutation } from '../generated/endpoints';
import { useOverview } from '../use-overview';

/** The one setting of vehicle checks. It applies at once. */
export function ReviewSwitch() {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'reviewSetting' });
  const id = useId();
  const toast = useToast();
  const canChange = usePermission('settings.manage');
  const isOn = useOverview().overview?.review_enabled;
  const [update] = useUpdateVehicleCheckSettingsMutation();

  async function change(review_enabled: boolean) {
    const { error } = await update({ body: { data: { review_enabled } } });
    toast(error ? { severity: 'error', message: errorMessage(error) } : { message: t('saved') });
  }

  return (
    <Box
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, px: pageGutter, py: 1.5 }}
    >
      <Checkbox
        id={id}
        checked={isOn ?? false}
        disabled={!canChange || isOn === undefined}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => change(target.checked)}
      />
      <label htmlFor={id}>{t('label')}</label>
      <Typography id={`${id}-hint`} variant="body2" sx={{ color: color.textSecondary }}>
        {isOn !== undefined && t(isOn ? 'on' : 'off')}
      </Typography>
    </Box>
  );
}
