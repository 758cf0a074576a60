import { checkCashFields, PAYMENT_FIELDS } from '@kerbside/domain/cash/cash-fields';
import { instantInZone, readTypedDate } from '@kerbside/domain/dates/typed-date';
import { errorMessage, showFormErrors, uploadFile, useProfile, useToday } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import type { FormikErrors, FormikHelpers } from 'formik';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Job,
  useLazyPresignUploadQuery,
  useRecordManualProofMutation,
  useRecordPaymentMutation,
} from '../../generated/endpoints';
import { type PodValues, restOf } from './pod-values';

const isPaid = ({ outcome, amount }: PodValues) => outcome !== 'failed' && amount.trim() !== '';

/** Checks and records a manual POD: its images, then the proof, then the money. */
export function useSavePod(job: Job, onSaved: () => void) {
  const { t } = useTranslation('mf-jobs');
  const toast = useToast();
  const today = useToday();
  const { currency, date_format: format, time_zone } = useProfile().current_organization;
  const [presign] = useLazyPresignUploadQuery();
  const [recordProof] = useRecordManualProofMutation();
  const [recordPayment] = useRecordPaymentMutation();
  // A refused proof is sent again without uploading its images again.
  const uploads = useRef(new WeakMap<File, string>());

  function validate(values: PodValues): FormikErrors<PodValues> {
    const errors: FormikErrors<PodValues> = {};
    const date = readTypedDate(values.date, format);
    if (values.outcome === 'failed' && !values.reason.trim()) {
      errors.reason = t('domain:problems.blank', { label: t('domain:fields.reason') });
    }
    if (!date) errors.date = t('form.notADate', { label: t('outcome.pod.date'), format, value: values.date });
    else if (date !== today && !values.time) errors.time = t('outcome.pod.needsTime');
    // Money is recorded after the proof, which cannot then be taken back, so it is checked first.
    const [problem] = isPaid(values) ? checkCashFields(PAYMENT_FIELDS, { ...values }, currency).problems : [];
    if (problem) errors.amount = t(problem.key, { ...problem.params, label: t(problem.labelKey) });
    return errors;
  }

  async function upload(files: File[]): Promise<string[]> {
    for (const file of files.filter((each) => !uploads.current.has(each))) {
      const { data } = await presign({ filename: file.name }).unwrap();
      await uploadFile(data.url, file);
      uploads.current.set(file, data.id);
    }
    return files.flatMap((file) => uploads.current.get(file) ?? []);
  }

  async function toProof({ outcome, reason, received_by, note, time, ...values }: PodValues) {
    const date = readTypedDate(values.date, format) ?? today;
    const hasFailed = outcome === 'failed';
    const items = job.items.map((item, index) => {
      const result = values.items[index];
      const actual_quantity = result?.actual_quantity || restOf(item, result?.reject_quantity ?? '');
      return { ...result, id: item.id, actual_quantity };
    });
    return {
      outcome,
      note,
      ...(hasFailed ? { reason } : { received_by, signature_file_id: (await upload(values.signature))[0] }),
      happened_at: time ? instantInZone(date, time, time_zone).toISOString() : undefined,
      photo_file_ids: await upload(values.photos),
      items: outcome === 'completed_partial' ? items : undefined,
    };
  }

  async function save(values: PodValues, form: FormikHelpers<PodValues>) {
    form.setStatus(undefined);
    try {
      await recordProof({ id: job.id, body: { data: await toProof(values) } }).unwrap();
    } catch (error) {
      return showFormErrors(error, values, form);
    }
    const { amount, method } = values;
    const payment = isPaid(values)
      ? await recordPayment({ body: { data: { job_id: job.id, amount, method } } })
      : undefined;
    toast(
      payment?.error
        ? {
            severity: 'error',
            message: t('outcome.pod.paymentRefused', { cause: errorMessage(payment.error) }),
          }
        : { message: t('outcome.pod.done', { number: job.do_number }) },
    );
    onSaved();
  }

  return { validate, save };
}
