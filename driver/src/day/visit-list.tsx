import type { DriverHandOver, DriverStop } from '@kerbside/domain/driver/driver-day';
import { Box, ButtonBase, color, hairline, styled, Typography } from '@kerbside/ui';
import { ArrowLeftRight, ChevronRight, Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChangeChip } from '../changes/office-changes';
import { HandOverChip, useHandOverText } from '../hand-over/hand-over-card';
import { cardList, Section } from '../layout/section';
import { hrefOf, type Route } from '../navigation/route';
import { PickUpChip } from '../pick-up/pick-up-card';
import { cashDue, isOpen, recipientOf } from '../stop/describe-stop';
import { StopChip } from '../stop/stop-chip';
import { StopEta } from '../stop/stop-eta';
import type { Visit } from './arrange-day';
import { useDayFormats } from './use-day-formats';

interface VisitListProps {
  title: string;
  visits: Visit[];
  numbers: Map<string, number>;
}

export function VisitList({ title, visits, numbers }: VisitListProps) {
  const { t } = useTranslation('driver');
  if (visits.length === 0) return null;
  return (
    <Section title={title} aside={t('day.stops', { count: visits.length })}>
      <Box component="ul" sx={cardList}>
        {visits.map((visit) => (
          <li key={visit.key}>
            <VisitRow visit={visit} number={numbers.get(visit.key)} />
          </li>
        ))}
      </Box>
    </Section>
  );
}

export function VisitRow({ visit, number }: { visit: Visit; number: number | undefined }) {
  if (visit.kind === 'hand_over') return <HandOverRow handOver={visit.handOver} />;
  return visit.kind === 'pick_up' ? (
    <PickUpRow stop={visit.stop} />
  ) : (
    <DoorRow stop={visit.stop} number={number} />
  );
}

// Styled once, as a long day has hundreds of them.
const Line = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  width: '100%',
  padding: '12px 8px 12px 12px',
  '&:active': { backgroundColor: color.hover },
  '& > .sign': {
    display: 'grid',
    placeItems: 'center',
    flexShrink: 0,
    minWidth: 32,
    height: 32,
    border: hairline,
    borderRadius: 16,
    fontWeight: 500,
    color: color.textSecondary,
  },
  '& > .text': { flex: 1, minWidth: 0 },
  '& .facts': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '2px 12px',
    color: color.textSecondary,
  },
  '& .facts > :empty': { display: 'none' },
  '& .cash': { fontWeight: 500, color: color.status.late.text },
});

const link = { display: 'flex', typography: 'body1', '&.Mui-focusVisible': { outlineOffset: -2 } };
const strong = { fontWeight: 500 };

function Row({
  to,
  sign,
  title,
  children,
}: {
  to: Route;
  sign: ReactNode;
  title: string | null;
  children: ReactNode;
}) {
  return (
    <ButtonBase href={hrefOf(to)} sx={link}>
      <Line>
        <span className="sign">{sign}</span>
        <div className="text">
          <Typography sx={strong}>{title}</Typography>
          <div className="facts">{children}</div>
        </div>
        <ChevronRight aria-hidden size={20} color={color.textSecondary} />
      </Line>
    </ButtonBase>
  );
}

function DoorRow({ stop, number }: { stop: DriverStop; number: number | undefined }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const cash = cashDue(stop);
  return (
    <Row to={{ screen: 'stop', id: stop.id }} sign={number} title={stop.address}>
      <ChangeChip jobId={stop.id} />
      {(!isOpen(stop) || stop.type === 'Collection') && <StopChip stop={stop} />}
      {isOpen(stop) ? (
        <>
          <span>{recipientOf(stop) ?? stop.do_number}</span>
          <span>{stop.time_window}</span>
          <StopEta stop={stop} />
          {cash && <span className="cash">{t('day.cash', { amount: format.money(cash) })}</span>}
        </>
      ) : (
        <>
          <span>{stop.pod_at && format.time(stop.pod_at)}</span>
          <span>{stop.reason ?? stop.received_by_sent_by}</span>
        </>
      )}
    </Row>
  );
}

function PickUpRow({ stop }: { stop: DriverStop }) {
  return (
    <Row
      to={{ screen: 'stop', id: stop.id }}
      sign={<Warehouse aria-hidden size={16} />}
      title={stop.pick_up_address}
    >
      <PickUpChip stop={stop} />
      <span>{stop.pick_up?.failure ?? stop.pick_up_from ?? stop.do_number}</span>
      <span>{stop.pick_up_time}</span>
    </Row>
  );
}

function HandOverRow({ handOver }: { handOver: DriverHandOver }) {
  const { title, parcels, eta } = useHandOverText(handOver);
  return (
    <Row
      to={{ screen: 'hand-over', id: handOver.id }}
      sign={<ArrowLeftRight aria-hidden size={16} />}
      title={title}
    >
      {handOver.done_at ? <HandOverChip handOver={handOver} /> : <span>{eta}</span>}
      <span>{parcels}</span>
    </Row>
  );
}
