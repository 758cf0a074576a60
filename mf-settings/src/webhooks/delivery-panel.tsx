import { Box, CopyButton, color, fontFamily, radius, SidePanel, Stack, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../frame/settings-page';
import { useGetWebhookDeliveryQuery } from '../generated/endpoints';
import { DeliveryDetails } from './delivery-details';
import { RepostButton } from './repost-button';

const code = {
  m: 0,
  p: 1.5,
  typography: 'caption',
  fontFamily: fontFamily.mono,
  borderRadius: radius.control,
  bgcolor: color.hover,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
} as const;

/** Most of a job's fields are null, and would bury the rest. */
const withoutNulls = (json: string) =>
  JSON.stringify(JSON.parse(json), (_name, value) => value ?? undefined, 2);

/** It reads its own row, which a repost may take out of the filtered list. */
export function DeliveryPanel({ id, title, onClose }: { id: string; title: string; onClose(): void }) {
  const { t } = useTranslation('mf-settings');
  const query = useGetWebhookDeliveryQuery({ id });
  return (
    <SidePanel title={title} actions={<RepostButton ids={[id]} />} onClose={onClose}>
      <Loaded query={{ ...query, data: query.currentData }}>
        {(delivery) => (
          <Stack sx={{ gap: 2 }}>
            <DeliveryDetails delivery={delivery} />
            <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
              <Typography variant="subtitle2" component="h3">
                {t('webhooks.log.body')}
              </Typography>
              <CopyButton text={delivery.body} label={t('webhooks.log.copy')} iconOnly />
            </Box>
            <Box component="pre" sx={code}>
              {withoutNulls(delivery.body)}
            </Box>
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}
