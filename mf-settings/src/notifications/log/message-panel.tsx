import { countSegments } from '@kerbside/domain/notifications/sms-segments';
import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { Box, Button, color, DetailList, Link, radius, SidePanel, Stack, StatusChip } from '@kerbside/ui';
import { RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../generated/endpoints';
import { messageLook } from './message-looks';
import { MessageOutcome } from './message-outcome';

interface MessagePanelProps {
  message: Message;
  onResend(): void;
  onClose(): void;
}

export function MessagePanel({ message, onResend, onClose }: MessagePanelProps) {
  const { t } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const { address, status, channel, subject, body, job, provider } = message;
  const label = (name: string) => t(`notifications.log.columns.${name}`);
  const instant = (name: 'created_at' | 'send_at' | 'sent_at' | 'resent_at') => ({
    label: label(name),
    value: message[name] && formats.dateTime(message[name]),
  });
  const jobLink = job && (
    <Link component={AppLink} to={links.day(job.date, { job: job.id })}>
      {job.do_number}
    </Link>
  );
  return (
    <SidePanel
      title={address}
      badge={<StatusChip {...messageLook(t, status)} />}
      actions={
        message.can_resend && (
          <Button startIcon={<RotateCw />} onClick={onResend}>
            {t('notifications.resend.confirm')}
          </Button>
        )
      }
      onClose={onClose}
    >
      <Stack sx={{ gap: 2 }}>
        <MessageOutcome message={message} />
        {body && (
          <Box
            sx={{
              p: 1.5,
              borderRadius: radius.control,
              bgcolor: color.hover,
              whiteSpace: 'pre-wrap',
              overflowWrap: 'anywhere',
            }}
          >
            {subject && <Box sx={{ typography: 'subtitle2', mb: 1 }}>{subject}</Box>}
            {body}
          </Box>
        )}
        <DetailList
          details={[
            { label: label('job'), value: jobLink },
            { label: label('name'), value: message.name },
            ...(['created_at', 'send_at', 'sent_at', 'resent_at'] as const).map(instant),
            { label: label('tries'), value: message.tries },
            { label: label('segments'), value: channel === 'sms' && body && countSegments(body).segments },
            {
              label: t('notifications.gateway.provider'),
              value: provider && t(`notifications.providers.${provider}`),
            },
            { label: label('provider_id'), value: message.provider_id },
          ]}
        />
      </Stack>
    </SidePanel>
  );
}
