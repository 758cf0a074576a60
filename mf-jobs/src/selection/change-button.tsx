import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { lazyPart, useJobFields } from '@kerbside/platform';
import { Button, Menu, MenuItem } from '@kerbside/ui';
import { ChevronDown, PencilLine } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeableFields } from './use-changeable-fields';
import type { JobActions, JobTarget } from './use-job-actions';

const ChangeDialog = lazyPart(async () => (await import('./change-dialog')).ChangeDialog);

const EVERYDAY: JobFieldName[] = ['status', 'date', 'group_name', 'contractor_group_name'];

interface ChangeButtonProps {
  target: JobTarget;
  count: number;
  actions: JobActions;
  onDone(): void;
}

export function ChangeButton(props: ChangeButtonProps) {
  const { t } = useTranslation('mf-jobs');
  const { label } = useJobFields();
  const changeable = useChangeableFields();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [dialog, setDialog] = useState<{ field?: JobFieldName }>();
  if (changeable.length === 0) return null;

  function open(field?: JobFieldName) {
    setAnchor(null);
    setDialog({ field });
  }

  const everyday = EVERYDAY.filter((name) => changeable.includes(name));
  const hasOthers = changeable.some((name) => !EVERYDAY.includes(name) && name !== 'assign_to');
  return (
    <>
      <Button
        startIcon={<PencilLine />}
        endIcon={<ChevronDown />}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        disabled={props.actions.isBusy}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t('change.button')}
      </Button>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {everyday.map((name) => (
            <MenuItem key={name} onClick={() => open(name)}>
              {label(name)}
            </MenuItem>
          ))}
          {hasOthers && <MenuItem onClick={() => open()}>{t('change.anotherField')}</MenuItem>}
        </Menu>
      )}
      {dialog && <ChangeDialog {...props} field={dialog.field} onClose={() => setDialog(undefined)} />}
    </>
  );
}
