import { passesCheck, SHORT_CODE_DIGITS } from '@kerbside/domain/driver/short-code';
import { fieldLimit } from '@kerbside/domain/fields/field';
import { jobFieldLabelKey, READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { Box, StatusChip } from '@kerbside/ui';
import { CircleCheck, CircleX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ContactlessOffer } from '../contactless/contactless-offer';
import { Section } from '../layout/section';
import { LockerPart } from '../lockers/locker-part';
import { CashDue } from '../stop/cash-due';
import { personOf } from '../stop/describe-stop';
import type { ProofDraft } from '../storage/phone-database';
import { DoorScan } from './door-scan';
import { ItemsField } from './items-field';
import { PaymentField } from './payment-field';
import { Mends, type ProofForm, useStepLabel } from './proof-form';
import { paymentOf } from './read-payment';
import { SerialNumbers } from './serial-numbers';
import { SignatureField } from './signature-field';
import { TextField } from './text-field';

function PinField({ stop, draft: { pin = '' }, edit }: ProofForm) {
  const { t } = useTranslation('driver');
  const isWhole = pin.length === SHORT_CODE_DIGITS;
  const passes = passesCheck(pin, stop.pin_check);
  return (
    <TextField
      label={t('proof.pin', { context: stop.locker && 'locker' })}
      value={pin}
      error={isWhole && !passes}
      inputProps={{ inputMode: 'numeric', style: { fontSize: '1.25rem', letterSpacing: '0.25em' } }}
      onChange={(typed) => edit(() => ({ pin: typed.replace(/\D/g, '').slice(0, SHORT_CODE_DIGITS) }))}
    >
      <Box role="status" sx={{ alignSelf: 'center', '&:empty': { ml: -1 } }}>
        {passes && <StatusChip tone="completed" icon={CircleCheck} label={t('proof.pinFits')} />}
        {isWhole && !passes && <StatusChip tone="failed" icon={CircleX} label={t('proof.pinWrong')} />}
      </Box>
    </TextField>
  );
}

function Goods(form: ProofForm) {
  const { t } = useTranslation('driver');
  const { stop, settings, draft, edit } = form;
  const labelOf = useStepLabel(settings);
  if (stop.items.length === 0 && settings.serial_numbers === 'off') return null;
  return (
    <Mends
      problems={['quantity', 'reject_reason', 'all_rejected', 'partial_not_allowed', 'no_serial_numbers']}
    >
      {stop.items.length > 0 ? (
        <ItemsField {...form} />
      ) : (
        <Section title={labelOf('serial_numbers', t('items.serialNumber'))}>
          <SerialNumbers
            label={t('items.serialNumber')}
            max={1}
            numbers={draft.serial_number ? [draft.serial_number] : []}
            onChange={([serial_number]) => edit(() => ({ serial_number }))}
          />
        </Section>
      )}
    </Mends>
  );
}

/** In the order of a doorstep: the goods, the money, then who took them. */
export function CompleteFields(form: ProofForm) {
  const { t } = useTranslation('driver');
  const { stop, settings, draft, edit } = form;
  const labelOf = useStepLabel(settings);
  const payment = paymentOf(draft, stop);

  // The recipient's name is filled in only once somebody signs: a parcel left at the door was received by nobody.
  function sign(strokes: ProofDraft['strokes']) {
    edit(({ name, strokes: before }) => ({ strokes, name: name || (before.length ? '' : personOf(stop)) }));
  }

  return (
    <>
      <LockerPart {...form} />
      {settings.scan !== 'off' && (
        <Mends problems={['no_scan']}>
          <DoorScan {...form} />
        </Mends>
      )}
      <Goods {...form} />
      {payment && (
        <Mends problems={['amount']}>
          <CashDue stop={stop} />
          <PaymentField payment={payment} onChange={(taken) => edit(() => ({ payment: taken }))} />
        </Mends>
      )}
      {settings.pin && (
        <Mends problems={['no_pin', 'wrong_pin']}>
          <PinField {...form} />
        </Mends>
      )}
      {settings.signature !== 'off' && (
        <Mends problems={['no_signature', 'no_signature_or_photo']}>
          <SignatureField strokes={draft.strokes} onChange={sign}>
            <ContactlessOffer {...form} />
          </SignatureField>
        </Mends>
      )}
      {settings.name !== 'off' && (
        <Mends problems={['no_name']}>
          <TextField
            label={labelOf('name', t(jobFieldLabelKey('received_by_sent_by', stop.type)))}
            value={draft.name}
            inputProps={{
              maxLength: fieldLimit(READ_ONLY_JOB_FIELDS.received_by_sent_by),
              autoCapitalize: 'words',
            }}
            onChange={(name) => edit(() => ({ name }))}
          />
        </Mends>
      )}
    </>
  );
}
