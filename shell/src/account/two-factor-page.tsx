import { Button, StatusChip } from '@kerbside/ui';
import { ShieldCheck, ShieldOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type OwnUser,
  useBeginMfaMutation,
  useGetOwnUserQuery,
  useRemoveMfaMutation,
  useRenewRecoveryCodesMutation,
} from '../generated/endpoints';
import { CodeField } from '../sign-in/credential-fields';
import { codeRule } from '../sign-in/field-rules';
import { AccountPage, AccountSection, Row, Rows } from './account-page';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { ScanDialog } from './scan-dialog';
import { SensitiveDialog } from './sensitive-dialog';

type Action = 'turnOn' | 'turnOff' | 'renew';
type Step = { action: Action } | { secret: string; uri: string } | { recovery_codes: string[] };

export function TwoFactorPage() {
  const query = useGetOwnUserQuery();
  return <AccountPage query={query}>{(user) => <TwoFactor user={user} />}</AccountPage>;
}

function TwoFactor({ user }: { user: OwnUser }) {
  const { t } = useTranslation('shell');
  const [step, setStep] = useState<Step>();
  const [begin] = useBeginMfaMutation();
  const [renew] = useRenewRecoveryCodesMutation();
  const [remove] = useRemoveMfaMutation();
  const close = () => setStep(undefined);

  async function perform(action: Action, data: { current_password: string; code: string }) {
    if (action === 'turnOff') return remove({ body: { data } }).unwrap().then(close);
    setStep((await (action === 'renew' ? renew : begin)({ body: { data } }).unwrap()).data);
  }

  const button = (action: Action) => (
    <Button variant={action === 'turnOn' ? 'contained' : undefined} onClick={() => setStep({ action })}>
      {t(`account.twoFactor.${action}.button`)}
    </Button>
  );
  const chip = user.has_mfa ? (
    <StatusChip tone="completed" icon={ShieldCheck} label={t('account.twoFactor.on')} />
  ) : (
    <StatusChip tone="unassigned" icon={ShieldOff} label={t('account.twoFactor.off')} />
  );

  return (
    <AccountSection title={t('mfa.title')} description={t('account.twoFactor.description')}>
      <Rows>
        <Row title={t('account.twoFactor.app')} chip={chip} detail={t('account.twoFactor.appDetail')}>
          {button(user.has_mfa ? 'turnOff' : 'turnOn')}
        </Row>
        {user.has_mfa && (
          <Row
            title={t('account.recovery.title')}
            detail={t('account.recovery.left', { count: user.recovery_codes_left })}
          >
            {button('renew')}
          </Row>
        )}
      </Rows>
      {step && 'action' in step && (
        <SensitiveDialog
          user={user}
          title={t(`account.twoFactor.${step.action}.title`)}
          description={t(`account.twoFactor.${step.action}.description`)}
          submitLabel={t(`account.twoFactor.${step.action}.submit`)}
          initialValues={{ code: '' }}
          rules={user.has_mfa ? { code: codeRule(t) } : {}}
          onSubmit={(data) => perform(step.action, data)}
          onClose={close}
        >
          {user.has_mfa && <CodeField hint={t('account.twoFactor.codeHint')} />}
        </SensitiveDialog>
      )}
      {step && 'uri' in step && <ScanDialog {...step} onConfirmed={setStep} onClose={close} />}
      {step && 'recovery_codes' in step && (
        <RecoveryCodesDialog codes={step.recovery_codes} onClose={close} />
      )}
    </AccountSection>
  );
}
