import { type Checklist, NEW_CHECKLIST } from '@kerbside/domain/vehicle-checks/checklist';
import { errorMessage, usePageTitle, usePermission, useUrlState } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import {
  Alert,
  Box,
  Button,
  EmptyState,
  FailedState,
  LoadingState,
  PageHeader,
  pageGutter,
} from '@kerbside/ui';
import { ArrowLeft, ClipboardX } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router-dom';
import {
  useCreateVehicleChecklistMutation,
  useListVehicleChecklistsQuery,
  useUpdateVehicleChecklistMutation,
  type VehicleChecklist,
} from '../generated/endpoints';
import { CHECKLISTS_PATH, NEW } from '../paths';
import { ChecklistFields } from './checklist-fields';
import { findErrors, toChecklist, toValues } from './checklist-values';
import { ItemList } from './item-list';
import { PhonePreview } from './phone-preview';

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', xl: 'minmax(0, 760px) 376px' },
  alignItems: 'start',
  gap: 4,
  pb: 2,
} as const;

const fields = {
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 3,
  minWidth: 0,
  m: 0,
  p: 0,
  border: 0,
} as const;

function Builder({ saved, start }: { saved: VehicleChecklist | undefined; start: Checklist }) {
  const { t } = useTranslation('mf-vehicle-check');
  const [create] = useCreateVehicleChecklistMutation();
  const [update] = useUpdateVehicleChecklistMutation();
  const [isDone, setDone] = useState(false);
  const canManage = usePermission('vehicle_checks.manage');
  const isReadOnly = !canManage || saved?.can_edit === false;

  return (
    <>
      <SettingsForm
        holdsForms
        initialValues={toValues(start)}
        validate={(values) => findErrors(values, t)}
        onSave={(values) => {
          const body = { data: toChecklist(values) };
          return saved ? update({ id: saved.id, body }) : create({ body });
        }}
        savedMessage={t(saved ? 'checklists.updated' : 'checklists.created')}
        onSaved={() => setDone(true)}
      >
        <Box sx={columns}>
          <Box component="fieldset" disabled={isReadOnly} sx={fields}>
            {isReadOnly && (
              <Alert severity="info">{t(canManage ? 'builder.beyondGroups' : 'builder.readOnly')}</Alert>
            )}
            <ChecklistFields isReadOnly={isReadOnly} />
            <ItemList isReadOnly={isReadOnly} />
          </Box>
          <PhonePreview />
        </Box>
      </SettingsForm>
      {/* After the form, so that its guard against leaving has seen the save. */}
      {isDone && <Navigate to={CHECKLISTS_PATH} replace />}
    </>
  );
}

export function BuilderPage() {
  const { t } = useTranslation('mf-vehicle-check');
  const { id } = useParams();
  const copiedId = useUrlState<'copy'>().read('copy');
  const { data, error, refetch } = useListVehicleChecklistsQuery();
  const [saved, copied] = [id, copiedId].map((wanted) =>
    data?.data.find((checklist) => checklist.id === wanted),
  );
  const title = id === NEW ? t('checklists.new') : saved?.name;
  usePageTitle(title);

  function body() {
    if (!data)
      return error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
    if (!saved && id !== NEW) return <EmptyState icon={ClipboardX} title={t('builder.gone')} />;
    const copy = copied && { ...copied, name: '' };
    return <Builder key={id} saved={saved} start={saved ?? copy ?? NEW_CHECKLIST} />;
  }

  return (
    <>
      <PageHeader
        title={title ?? t('title')}
        actions={
          <Button component={Link} to={CHECKLISTS_PATH} startIcon={<ArrowLeft />}>
            {t('builder.back')}
          </Button>
        }
      />
      <Box sx={{ flex: 1, minHeight: 0, overflowY: 'auto', position: 'relative', px: pageGutter }}>
        {body()}
      </Box>
    </>
  );
}
