import type { CheckResult } from '@kerbside/domain/vehicle-checks/answers';
import { Check, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { StatusChip, type StatusLook } from '../status/status-chip';

export const RESULT_LOOKS: Record<CheckResult, Omit<StatusLook, 'label'>> = {
  pass: { tone: 'completed', icon: Check },
  fail: { tone: 'failed', icon: X },
};

export function ResultChip({ result }: { result: CheckResult }) {
  const { t } = useTranslation('domain');
  return <StatusChip {...RESULT_LOOKS[result]} label={t(`checks.results.${result}`)} />;
}
