import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { callUrl, splitPhoneNumbers } from '@kerbside/domain/fields/phone-numbers';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { Box, Button, color, Typography } from '@kerbside/ui';
import { Clock, type LucideIcon, MessageSquareText, Navigation, Phone, User, Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { card } from '../layout/section';
import { CashDue } from './cash-due';
import { navigationUrl, recipientOf } from './describe-stop';
import { StopChip } from './stop-chip';
import { useStopFields } from './use-stop-fields';

/** All that a driver needs to find the door and knock on it. */
export function StopCard({ stop, children }: { stop: DriverStop; children?: ReactNode }) {
  const { t } = useTranslation('driver');
  const { ownLabel } = useStopFields(stop);
  const phoneNumbers = splitPhoneNumbers(stop.phone_number);
  const pickUp = stop.pick_up_address && t('stop.pickUp', { address: stop.pick_up_address });

  // An icon says enough for a field that keeps its standard meaning.
  function underOwnLabel(name: 'time_window' | 'instructions'): string | null {
    const label = ownLabel(name);
    return label && stop[name] ? t('stop.detail', { label, value: stop[name] }) : stop[name];
  }

  return (
    <Box sx={{ ...card, display: 'grid', gridTemplateColumns: '100%', gap: 1.5, p: 2 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography variant="mono" sx={{ mr: 'auto', color: color.textSecondary }}>
          {stop.do_number}
        </Typography>
        <StopChip stop={stop} />
      </Box>
      <Typography variant="h1" component="p">
        {stop.address}
      </Typography>
      <Box sx={{ display: 'grid', gap: 0.5, '&:empty': { display: 'none' } }}>
        <Fact
          icon={User}
          label={ownLabel('deliver_to_collect_from') ?? t('stop.recipient')}
          text={recipientOf(stop)}
        />
        <Fact icon={Clock} label={t('stop.window')} text={underOwnLabel('time_window')} />
        <Fact icon={Warehouse} text={pickUp} />
        <Fact icon={MessageSquareText} label={t('stop.instructions')} text={underOwnLabel('instructions')} />
      </Box>
      {!isOutcome(stop.status) && <CashDue stop={stop} />}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flex: '1 1 45%' } }}>
        <Button
          href={navigationUrl(stop, navigator.userAgent)}
          target="_blank"
          rel="noreferrer"
          startIcon={<Navigation />}
        >
          {t('stop.navigate')}
        </Button>
        {phoneNumbers.map((number, index) => (
          <Button key={number} href={callUrl(number)} startIcon={<Phone />}>
            {index === 0 ? t('stop.call') : t('stop.callOther', { number })}
          </Button>
        ))}
      </Box>
      {children}
    </Box>
  );
}

function Fact({ icon: Icon, label, text }: { icon: LucideIcon; label?: string; text: string | null }) {
  if (!text) return null;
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
      <Typography sx={{ whiteSpace: 'pre-line' }}>{text}</Typography>
    </Box>
  );
}
