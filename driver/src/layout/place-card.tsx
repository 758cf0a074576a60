import { callUrl, splitPhoneNumbers } from '@kerbside/domain/fields/phone-numbers';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { Box, Button, color, Typography } from '@kerbside/ui';
import { type LucideIcon, Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { card } from './section';

interface PlaceCardProps {
  /** A D.O. number. */
  code?: string;
  chip: ReactNode;
  title: string;
  /** Where Navigate leads: the position, or else the address. */
  destination: LatLng | string | null;
  /** One or more, separated by semicolons. */
  phoneNumbers: string | null;
  facts: ReactNode;
  banner?: ReactNode;
  children?: ReactNode;
}

/** Both addresses open the phone's own maps app with directions started. */
function navigationUrl(to: LatLng | string): string {
  const destination = encodeURIComponent(typeof to === 'string' ? to : `${to.lat},${to.lng}`);
  return /iPhone|iPad/.test(navigator.userAgent)
    ? `https://maps.apple.com/?daddr=${destination}`
    : `https://www.google.com/maps/dir/?api=1&dir_action=navigate&destination=${destination}`;
}

const hiddenIfEmpty = { '&:empty': { display: 'none' } };

/** All that a driver needs to find a door and knock on it. */
export function PlaceCard({
  code,
  chip,
  title,
  destination,
  phoneNumbers,
  facts,
  banner,
  children,
}: PlaceCardProps) {
  const { t } = useTranslation('driver');
  return (
    <Box sx={{ ...card, display: 'grid', gridTemplateColumns: '100%', gap: 1.5, p: 2 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        {code && (
          <Typography variant="mono" sx={{ mr: 'auto', color: color.textSecondary }}>
            {code}
          </Typography>
        )}
        {chip}
      </Box>
      <Typography variant="h1" component="p">
        {title}
      </Typography>
      <Box sx={{ display: 'grid', gap: 0.5, ...hiddenIfEmpty }}>{facts}</Box>
      {banner}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flex: '1 1 45%' }, ...hiddenIfEmpty }}>
        {destination && (
          <Button
            href={navigationUrl(destination)}
            target="_blank"
            rel="noreferrer"
            startIcon={<Navigation />}
          >
            {t('stop.navigate')}
          </Button>
        )}
        {splitPhoneNumbers(phoneNumbers).map((number, index) => (
          <Button key={number} href={callUrl(number)} startIcon={<Phone />}>
            {index === 0 ? t('stop.call') : t('stop.callOther', { number })}
          </Button>
        ))}
      </Box>
      {children}
    </Box>
  );
}

export function Fact({
  icon: Icon,
  label,
  children,
}: {
  icon: LucideIcon;
  label?: string;
  children: ReactNode;
}) {
  if (!children) return null;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '20px 1fr', gap: 1 }}>
      <Icon
        role={label && 'img'}
        aria-label={label}
        aria-hidden={!label}
        size={20}
        color={color.textSecondary}
        style={{ marginTop: 2 }}
      />
      <Typography sx={{ whiteSpace: 'pre-line' }}>{children}</Typography>
    </Box>
  );
}
