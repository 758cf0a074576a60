import type { Template } from '@kerbside/domain/notifications/template';
import { Box, color, DetailList, hairline, radius } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NotificationPreview } from '../../generated/endpoints';

const frame = { border: hairline, borderRadius: radius.dialog, overflow: 'hidden' } as const;
const envelope = {
  p: 1.5,
  borderBottom: hairline,
  '& dl': { gridTemplateColumns: '72px minmax(0, 1fr)' },
} as const;

export function MailPreview({ mail, template }: { mail: NotificationPreview['email']; template: Template }) {
  const { t } = useTranslation('mf-settings');
  const [height, setHeight] = useState(320);
  const attachments = [
    template.attach_pod && t('notifications.preview.pod'),
    template.attach_photos && t(`notifications.preview.photos.${template.attach_photos}`),
  ];
  return (
    <Box sx={frame}>
      <Box sx={envelope}>
        <DetailList
          details={[
            { label: t('notifications.preview.from'), value: mail.sender },
            { label: t('notifications.to'), value: mail.to.join(', ') || t('notifications.preview.nobody') },
            { label: t('notifications.fields.subject'), value: mail.subject },
            { label: t('notifications.preview.attached'), value: attachments.filter(Boolean).join(', ') },
          ]}
        />
      </Box>
      <Box
        role="group"
        aria-label={t('notifications.preview.mail')}
        tabIndex={0}
        sx={{ maxHeight: { lg: 'max(200px, 100dvh - 430px)' }, overflowY: 'auto' }}
      >
        {/* It runs no script, and its links are not to be followed. The origin is shared only to measure it. */}
        <iframe
          title={t('notifications.preview.mail')}
          sandbox="allow-same-origin"
          srcDoc={mail.html}
          tabIndex={-1}
          onLoad={({ currentTarget }) =>
            setHeight(currentTarget.contentDocument?.body.offsetHeight || height)
          }
          style={{ display: 'block', width: '100%', height, border: 0, pointerEvents: 'none' }}
        />
      </Box>
    </Box>
  );
}

export function SmsPreview({ sms }: { sms: NotificationPreview['sms'] }) {
  const { t } = useTranslation('mf-settings');
  return (
    <Box sx={frame}>
      <Box sx={envelope}>
        <DetailList
          details={[
            { label: t('notifications.to'), value: sms.to.join(', ') || t('notifications.preview.nobody') },
          ]}
        />
      </Box>
      <Box
        sx={{
          m: 2,
          px: 1.75,
          py: 1.25,
          maxWidth: 320,
          borderRadius: '16px 16px 16px 4px',
          bgcolor: color.hover,
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        }}
      >
        {sms.text}
      </Box>
    </Box>
  );
}
