import { answerTo } from '@kerbside/domain/vehicle-checks/answers';
import { CHECK_LIMITS, type ChecklistItem, isQuestion } from '@kerbside/domain/vehicle-checks/checklist';
import { isDue } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { Alert } from '@kerbside/ui';
import { ChecklistForm, ChecklistProgress, isReadyToSubmit, withAnswer } from '@kerbside/ui/checklist-form';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDayFormats } from '../day/use-day-formats';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { DAY, goBack, replaceRoute } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { OutboxNotices } from '../outbox/outbox-notices';
import { useRecord } from '../outbox/use-record';
import { PhotoField } from '../proof/photo-field';
import type { ChecksProps } from './checks-screen';
import { useCheckDraft } from './use-check-draft';

export function CheckFormScreen({
  day,
  checklistId,
  isGate,
  ...given
}: ChecksProps & { checklistId: string }) {
  const { t } = useTranslation('driver');
  const current = day.checklists?.find(({ id }) => id === checklistId);
  const today = useDayFormats().today();
  // Without signal the phone may still hold yesterday, whose start check is not today's.
  const isStart = current && isDue(today > day.date ? { ...current, done: [] } : current, 'start');
  const [stage] = useState(given.stage ?? (isStart ? 'start' : 'other'));
  const [draft, edit] = useCheckDraft(day, checklistId, stage);
  const { record, isSaving, hasFailed } = useRecord();
  const [refusals, setRefusals] = useState(0);
  const [busyIds, setBusyIds] = useState<string[]>([]);
  const onBack = isGate ? undefined : goBack;

  if (!draft)
    return (
      <Screen title={t('checks.title')} onBack={onBack}>
        {draft === null && <Alert severity="info">{t('checks.gone')}</Alert>}
      </Screen>
    );

  const { checklist, photos, date: begunOn } = draft;
  const { items, version_id } = checklist;
  const answers = items.filter(isQuestion).map((item) => ({
    ...answerTo(item, draft.answers),
    photo_file_ids: photos[item.id]?.map(({ id }) => id) ?? [],
  }));

  async function submit() {
    if (!isReadyToSubmit({ items, answers })) return setRefusals(refusals + 1);
    const date = stage === 'end' ? begunOn : day.date;
    const payload = { checklist_id: checklistId, version_id, stage, date, answers };
    const images = Object.values(photos).flatMap((taken) => taken ?? []);
    const isStored = await record(async () => ({
      deed: { kind: 'vehicle_check', job_id: null, payload },
      proof: { do_number: checklist.name, images },
    }));
    if (!isStored) return;
    if (isGate) replaceRoute(DAY);
    else goBack();
  }

  const renderPhotos = ({ id }: ChecklistItem, isRequired: boolean) => (
    <PhotoField
      photos={photos[id] ?? []}
      min={Number(isRequired)}
      max={CHECK_LIMITS.photosPerItem}
      size={day.pod.Delivery.photo_size}
      onChange={(change) =>
        edit((now) => ({ photos: { ...now.photos, [id]: change(now.photos[id] ?? []) } }))
      }
      onBusy={(isBusy) => setBusyIds((ids) => (isBusy ? [...ids, id] : ids.filter((other) => other !== id)))}
    />
  );

  return (
    <Screen
      title={checklist.name}
      subtitle={isGate ? t('checks.due') : day.vehicle.name}
      onBack={onBack}
      actions={
        <>
          {hasFailed && <NotStoredAlert />}
          <ChecklistProgress items={items} answers={answers} />
          <MainButton disabled={isSaving || busyIds.length > 0} onClick={submit}>
            {t('ui:checklist.submit')}
          </MainButton>
        </>
      }
    >
      {isGate && <OutboxNotices />}
      <ChecklistForm
        {...{ items, answers, refusals, renderPhotos }}
        onAnswer={(item, change) => edit((now) => ({ answers: withAnswer(now.answers, item, change) }))}
      />
    </Screen>
  );
}
