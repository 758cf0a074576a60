import { useProfile } from '@kerbside/platform';
import { Button, StatusChip, TextField, useToast } from '@kerbside/ui';
import { CircleCheck, Clock } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type OwnUser,
  useGetInstallationQuery,
  useRequestEmailVerificationMutation,
  useUpdateOwnUserMutation,
} from '../generated/endpoints';
import { emailRule } from '../sign-in/field-rules';
import { AccountSection, Row, Rows } from './account-page';
import { SensitiveDialog } from './sensitive-dialog';
import { useOutcomeToast } from './use-outcome-toast';

export function EmailSection({ user }: { user: OwnUser }) {
  const { t } = useTranslation('shell');
  const toast = useToast();
  const report = useOutcomeToast();
  const { is_demo } = useProfile().current_organization;
  const hasMail = useGetInstallationQuery().data?.data.mail_enabled;
  const [update] = useUpdateOwnUserMutation();
  const [sendLink, { isLoading }] = useRequestEmailVerificationMutation();
  const [isChanging, setChanging] = useState(false);
  if (is_demo) return null;

  const verified = <StatusChip tone="completed" icon={CircleCheck} label={t('account.email.verified')} />;
  const unverified = hasMail && <StatusChip tone="late" icon={Clock} label={t('account.email.unverified')} />;
  const sent = (email: string) => t('account.email.sent', { email });
  const resend = hasMail && (
    <Button
      loading={isLoading}
      onClick={() => report(sendLink().unwrap(), sent(user.pending_email ?? user.email))}
    >
      {t('account.email.resend')}
    </Button>
  );

  return (
    <AccountSection title={t('signIn.email')} description={t('account.email.description')}>
      <Rows>
        <Row title={user.email} chip={user.is_email_verified ? verified : unverified}>
          {!user.is_email_verified && !user.pending_email && resend}
          <Button onClick={() => setChanging(true)}>{t('account.email.change')}</Button>
        </Row>
        {user.pending_email && (
          <Row title={user.pending_email} chip={unverified} detail={t('account.email.pending')}>
            {resend}
          </Row>
        )}
      </Rows>
      {isChanging && (
        <SensitiveDialog
          user={user}
          title={t('account.email.change')}
          description={t(hasMail ? 'account.email.changeByLink' : 'account.email.changeAtOnce')}
          submitLabel={t('account.email.change')}
          initialValues={{ email: '' }}
          rules={{ email: emailRule(t) }}
          onClose={() => setChanging(false)}
          onSubmit={async (data) => {
            const { pending_email } = (await update({ body: { data } }).unwrap()).data;
            toast({ message: pending_email ? sent(pending_email) : t('account.details.saved') });
            setChanging(false);
          }}
        >
          <TextField name="email" label={t('account.email.new')} type="email" autoComplete="off" />
        </SensitiveDialog>
      )}
    </AccountSection>
  );
}
