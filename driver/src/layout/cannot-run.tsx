import { FailedState } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { DAY, replaceRoute } from '../navigation/route';

/** An installed app has no reload button of its own. */
export function CannotRun({ cause }: { cause: 'crash' | 'storage' }) {
  const { t } = useTranslation('driver');
  function restart() {
    replaceRoute(DAY);
    location.reload();
  }
  return <FailedState heading="h1" description={t(`cannotRun.${cause}`)} onRetry={restart} />;
}
