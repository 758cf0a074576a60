import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import type { CheckStage } from '@kerbside/domain/vehicle-checks/checklist';
import { isDue } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { CircularProgress, FailedState } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Screen } from '../layout/screen';
import { useLaterPart } from '../layout/use-later-part';

export interface ChecksProps {
  day: DriverDay;
  /** Without it, the day's checklists are listed. */
  checklistId?: string;
  stage?: CheckStage;
  /** It stands before the day's work, and so has no way back. */
  isGate?: boolean;
}

// The service worker knows it by this name, and installs no version of the app without it.
const fetchChecks = () => import(/* webpackChunkName: "checks" */ './checks');

export const dueChecklist = ({ checklists }: DriverDay, stage: 'start' | 'end') =>
  checklists?.find((checklist) => isDue(checklist, stage));

export function ChecksScreen(props: ChecksProps) {
  const { t } = useTranslation('driver');
  const [part, retry] = useLaterPart(fetchChecks);
  if (typeof part === 'object') return <part.Checks {...props} />;
  return (
    <Screen title={t('checks.title')}>
      {part ? (
        <FailedState onRetry={retry} />
      ) : (
        <CircularProgress aria-label={t('ui:loading')} sx={{ m: 'auto' }} />
      )}
    </Screen>
  );
}
