import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import type { PodSettings, PodStep } from '@kerbside/domain/driver/pod-settings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProofDraft } from '../storage/phone-database';
import type { DraftProblem } from './finish-draft';
import type { EditDraft } from './use-proof-draft';

/** What each part of the form is given. */
export interface ProofForm {
  day: DriverDay;
  stop: DriverStop;
  settings: PodSettings;
  draft: ProofDraft;
  edit: EditDraft;
}

/** Words a step's label by whether it may be left out. */
export function useStepLabel(settings: PodSettings) {
  const { t } = useTranslation('driver');
  return (step: PodStep, label: string) =>
    settings[step] === 'optional' ? t('proof.optional', { label }) : label;
}

/** The part of the form in which these problems are put right. */
export function Mends({ problems, children }: { problems: DraftProblem[]; children: ReactNode }) {
  return (
    <div data-mends={problems.join(' ')} style={{ display: 'grid', gridTemplateColumns: '100%', gap: 16 }}>
      {children}
    </div>
  );
}

export function showWhereToMend(problem: DraftProblem): void {
  document.querySelector(`[data-mends~="${problem}"]`)?.scrollIntoView({ block: 'center' });
}
