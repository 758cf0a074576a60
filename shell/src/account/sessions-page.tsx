import { useDateFormats } from '@kerbside/platform';
import { Button, StatusChip } from '@kerbside/ui';
import { MonitorCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import {
  type Session,
  useEndOneSessionMutation,
  useEndOtherSessionsMutation,
  useListSessionsQuery,
} from '../generated/endpoints';
import { AccountPage, AccountSection, Row, Rows } from './account-page';
import { describeDevice } from './describe-device';
import { useOutcomeToast } from './use-outcome-toast';

export function SessionsPage() {
  const { t } = useTranslation('shell');
  const report = useOutcomeToast();
  const [endOthers, { isLoading }] = useEndOtherSessionsMutation();
  const query = useListSessionsQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <AccountPage query={query}>
      {(sessions) => (
        <AccountSection title={t('account.sessions.title')} description={t('account.sessions.description')}>
          <Rows>
            {[...sessions]
              .sort((first, second) => Number(second.is_current) - Number(first.is_current))
              .map((session) => (
                <SessionRow key={session.id} session={session} />
              ))}
          </Rows>
          {sessions.length > 1 && (
            <Button
              loading={isLoading}
              onClick={() => report(endOthers().unwrap(), t('account.sessions.othersEnded'))}
              sx={{ justifySelf: 'start' }}
            >
              {t('account.sessions.endOthers')}
            </Button>
          )}
        </AccountSection>
      )}
    </AccountPage>
  );
}

function SessionRow({ session }: { session: Session }) {
  const { t } = useTranslation('shell');
  const report = useOutcomeToast();
  const { dateTime } = useDateFormats();
  const [end, { isLoading }] = useEndOneSessionMutation();

  const device = describeDevice(session.user_agent ?? '');
  const program = t(session.is_api_key ? 'account.sessions.apiKey' : 'account.sessions.program');
  const title = device && !session.is_api_key ? t('account.sessions.device', device) : program;
  const times = { started: dateTime(session.started_at), renewed: dateTime(session.renewed_at) };

  return (
    <Row
      title={title}
      chip={
        session.is_current && (
          <StatusChip tone="completed" icon={MonitorCheck} label={t('account.sessions.current')} />
        )
      }
      detail={[session.address, t('account.sessions.times', times)].filter(Boolean).join(' · ')}
    >
      {!session.is_current && (
        <Button
          loading={isLoading}
          onClick={() =>
            report(end({ id: session.id }).unwrap(), t('account.sessions.ended', { device: title }))
          }
        >
          {t('frame.signOut')}
        </Button>
      )}
    </Row>
  );
}
