import { Box, Link, radius, Typography } from '@kerbside/ui';
import { Package } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { brandFill } from './brand-colours';
import { Card } from './page-frame';

type SenderProps = { sender: Omit<Tracking['sender'], 'time_zone' | 'today'> };

const logo = { height: 32, maxWidth: 160, objectFit: 'contain', borderRadius: radius.chip } as const;

export function Sender({
  sender: { name, logo_url },
}: {
  sender: Pick<Tracking['sender'], 'name' | 'logo_url'>;
}) {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      {logo_url ? (
        <img src={logo_url} alt="" style={logo} />
      ) : (
        <Box sx={{ display: 'flex', p: 0.75, borderRadius: radius.control, ...brandFill }}>
          <Package aria-hidden size={20} />
        </Box>
      )}
      <Typography variant="h2" component="p" sx={{ overflowWrap: 'anywhere' }}>
        {name}
      </Typography>
    </Box>
  );
}

/** The sender's message, and how to reach them. */
export function SenderCard({ sender: { name, message, address, phone, email } }: SenderProps) {
  const { t } = useTranslation('mf-tracking');
  if (!(message || address || phone || email)) return null;
  return (
    <Card title={t('details.sender', { name })}>
      <Box sx={{ display: 'grid', justifyItems: 'start', gap: 1, whiteSpace: 'pre-line' }}>
        {message && <div>{message}</div>}
        {address && <div>{address}</div>}
        {phone && <Link href={`tel:${phone}`}>{phone}</Link>}
        {email && <Link href={`mailto:${email}`}>{email}</Link>}
      </Box>
    </Card>
  );
}
