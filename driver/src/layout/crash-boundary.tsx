import { FailedState } from '@kerbside/ui';
import { Component, type ReactNode } from 'react';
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

export class CrashBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    return this.state.hasCrashed ? <CannotRun cause="crash" /> : this.props.children;
  }
}
