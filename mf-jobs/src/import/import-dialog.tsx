import { useDateFormats } from '@kerbside/platform';
import { Dialog } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type ImportPlace, useImportSteps } from './use-import-steps';

export function ImportDialog(place: Required<ImportPlace>) {
  const { t } = useTranslation('mf-jobs');
  const formats = useDateFormats();
  const { body, actions, isWide, onSubmit } = useImportSteps(place);
  return (
    <Dialog
      title={t(`import.title.${place.type}`, { date: formats.date(place.date) })}
      size={isWide ? 'large' : 'medium'}
      actions={actions}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.();
      }}
      onClose={place.onClose}
    >
      {body}
    </Dialog>
  );
}
