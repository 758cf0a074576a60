import type { Channel } from '@kerbside/domain/notifications/message-states';
import type { Template } from '@kerbside/domain/notifications/template';
import { errorMessage } from '@kerbside/platform';
import { Alert, Box, Button, color, SearchInput, SegmentedControl, Skeleton, Typography } from '@kerbside/ui';
import { Send } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NotificationPreview } from '../../generated/endpoints';
import { channelsOf } from '../templates/describe-template';
import { TestDialog } from '../test-dialog';
import { MailPreview, SmsPreview } from './message-previews';

interface PreviewPaneProps {
  /** The last one stays while the next is written. */
  preview: { data?: { data: NotificationPreview }; error?: unknown; isFetching: boolean };
  template: Template;
  channel: Channel;
  onChannel(channel: Channel): void;
  /** Empty leaves the choice of a job to the server. */
  doNumber: string;
  onDoNumber(doNumber: string): void;
}

const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;
const pane = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 1.5,
  position: { lg: 'sticky' },
  top: 0,
  pt: 1,
  pb: 3,
} as const;

export function PreviewPane({
  preview,
  template,
  channel,
  onChannel,
  doNumber,
  onDoNumber,
}: PreviewPaneProps) {
  const { t } = useTranslation('mf-settings');
  const titleId = useId();
  const [isTesting, setTesting] = useState(false);
  const shown = preview.data?.data;
  const job = shown?.job;
  const isOn = channelsOf(template).includes(channel);

  function message() {
    if (!isOn) return <Alert severity="info">{t(`notifications.preview.off.${channel}`)}</Alert>;
    if (!shown) return preview.isFetching && <Skeleton variant="rectangular" height={320} />;
    const { problem } = shown[channel];
    if (problem) return <Alert severity="warning">{problem}</Alert>;
    return channel === 'email' ? (
      <MailPreview mail={shown.email} template={template} />
    ) : (
      <SmsPreview sms={shown.sms} />
    );
  }

  return (
    <Box component="section" aria-labelledby={titleId} aria-busy={preview.isFetching} sx={pane}>
      <Box sx={row}>
        <Typography id={titleId} variant="h2" sx={{ flex: 1 }}>
          {t('notifications.preview.title')}
        </Typography>
        <SegmentedControl
          label={t('notifications.channel')}
          options={(['email', 'sms'] as const).map((value) => ({
            value,
            label: t(`notifications.channels.${value}`),
          }))}
          value={channel}
          onChange={onChannel}
        />
        <Button startIcon={<Send />} disabled={!isOn} onClick={() => setTesting(true)}>
          {t('notifications.test.open')}
        </Button>
      </Box>
      {/* Enter here would save the template. */}
      <Box
        sx={row}
        onKeyDown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <Typography
          variant="body2"
          sx={{ flex: '1 1 160px', color: color.textSecondary, overflowWrap: 'anywhere' }}
        >
          {job
            ? t('notifications.preview.job', { number: job.do_number })
            : shown && t('notifications.preview.sample')}
        </Typography>
        <SearchInput label={t('notifications.preview.otherJob')} value={doNumber} onChange={onDoNumber} />
      </Box>
      {preview.error !== undefined && <Alert severity="error">{errorMessage(preview.error)}</Alert>}
      {job?.passes_filters === false && (
        <Alert severity="info">{t('notifications.preview.filteredOut')}</Alert>
      )}
      {message()}
      {isTesting && (
        <TestDialog
          channel={channel}
          trial={{ template, do_number: doNumber || job?.do_number }}
          onClose={() => setTesting(false)}
        />
      )}
    </Box>
  );
}
