import { type DriverChecklist, isDue } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { Box, ButtonBase, color, Typography } from '@kerbside/ui';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { Screen } from '../layout/screen';
import { cardList } from '../layout/section';
import { goBack, hrefOf } from '../navigation/route';
import { CheckFormScreen } from './check-form-screen';
import type { ChecksProps } from './checks-screen';

function ChecklistRow({ checklist }: { checklist: DriverChecklist }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const last = checklist.done.at(-1);
  const undone = t(isDue(checklist, 'start') ? 'checks.due' : 'checks.notDone');
  return (
    <li>
      <ButtonBase
        href={hrefOf({ screen: 'check', id: checklist.id })}
        sx={{ display: 'flex', gap: 1, px: 2, py: 1.5, color: color.textSecondary }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle1" component="p" sx={{ color: color.text }}>
            {checklist.name}
          </Typography>
          <Typography>{last ? t('checks.done', { time: format.time(last.at) }) : undone}</Typography>
        </Box>
        <ChevronRight aria-hidden />
      </ButtonBase>
    </li>
  );
}

export function Checks({ day, checklistId, stage, isGate }: ChecksProps) {
  const { t } = useTranslation('driver');
  const { checklists = [] } = day;
  if (!checklistId)
    return (
      <Screen title={t('checks.title')} subtitle={day.vehicle.name} onBack={goBack}>
        <Box component="ul" sx={cardList}>
          {checklists.map((checklist) => (
            <ChecklistRow key={checklist.id} checklist={checklist} />
          ))}
        </Box>
      </Screen>
    );

  return <CheckFormScreen key={checklistId} {...{ day, checklistId, stage, isGate }} />;
}
