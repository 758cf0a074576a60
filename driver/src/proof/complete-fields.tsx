import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { useTranslation } from 'react-i18next';
import { CashDue } from '../stop/cash-due';
import { personOf } from '../stop/describe-stop';
import type { ProofDraft } from '../storage/phone-database';
import { PaymentField } from './payment-field';
import { ProofTextField } from './proof-text-field';
import { paymentOf } from './read-payment';
import { SignatureField } from './signature-field';
import type { EditDraft } from './use-proof-draft';

interface CompleteFieldsProps {
  stop: DriverStop;
  draft: ProofDraft;
  edit: EditDraft;
}

export function CompleteFields({ stop, draft, edit }: CompleteFieldsProps) {
  const { t } = useTranslation('driver');
  const payment = paymentOf(draft, stop);

  // The recipient's name is filled in only once somebody signs: a parcel left at the door was received by nobody.
  function sign(strokes: ProofDraft['strokes']) {
    edit(({ name, strokes: before }) => ({ strokes, name: name || (before.length ? '' : personOf(stop)) }));
  }

  return (
    <>
      <CashDue stop={stop} />
      {payment && <PaymentField payment={payment} onChange={(taken) => edit(() => ({ payment: taken }))} />}
      <SignatureField strokes={draft.strokes} onChange={sign} />
      <ProofTextField
        field="received_by_sent_by"
        label={t(jobFieldLabelKey('received_by_sent_by', stop.type))}
        value={draft.name}
        onChange={(name) => edit(() => ({ name }))}
      />
    </>
  );
}
