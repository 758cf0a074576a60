import { STOP_FIELDS } from '@kerbside/domain/addresses/placing';
import { callUrl } from '@kerbside/domain/fields/phone-numbers';
import { ALL_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { useJobFields, useUnits } from '@kerbside/platform';
import { type Detail, Link } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '../generated/endpoints';
import { useFieldText } from '../job/use-field-text';

export type DetailName = keyof typeof ALL_JOB_FIELDS;

const STOPS = Object.values(STOP_FIELDS);

function linkEach(text: string, toHref: (part: string) => string): ReactNode {
  return [...new Set(text.split(';'))].map((part) => (
    <div key={part}>
      <Link href={toHref(part)}>{part}</Link>
    </div>
  ));
}

/** Words some of a job's fields for a `DetailList`, leaving out those that are switched off. */
export function useJobDetails(job: Job): (names: DetailName[]) => Detail[] {
  const { t } = useTranslation('mf-jobs');
  const { label, isShown } = useJobFields();
  const fieldText = useFieldText();
  const units = useUnits();

  function show(name: DetailName): ReactNode {
    if (name === 'type') return t(`domain:jobTypes.${job.type}`);
    if (name === 'status') return t(statusLabelKey(job.status, job.type));
    const field = ALL_JOB_FIELDS[name];
    const text = fieldText(field, job[name]);
    if (!text) return null;
    if (name === 'service_time') return t('minutes', { count: Number(job.service_time) });
    if (name === 'weight' || name === 'actual_weight') return units.weight(Number(job[name]));
    if (field.type === 'phones') return linkEach(text, callUrl);
    if (field.type === 'emails')
      return linkEach(text, (email) => `mailto:${encodeURIComponent(email).replace('%40', '@')}`);
    if (name !== 'attachment_url') return text;
    return (
      <Link href={text} target="_blank" rel="noreferrer">
        {text}
      </Link>
    );
  }

  function position({ ownLat, ownLng, lat, lng, status }: (typeof STOPS)[number]): string | null {
    if (job[ownLat] !== null) return `${job[ownLat]}, ${job[ownLng]}`;
    const state = job[status];
    return state && t(`panel.placing.${state}`, { coordinates: `${job[lat]}, ${job[lng]}` });
  }

  return (names) =>
    names
      .filter((name) => isShown(name, job.type) && !STOPS.some(({ ownLng }) => ownLng === name))
      .map((name) => {
        const stop = STOPS.find(({ ownLat }) => ownLat === name);
        return stop
          ? { label: t('panel.coordinates'), value: position(stop) }
          : { label: label(name, job.type), value: show(name) };
      });
}
