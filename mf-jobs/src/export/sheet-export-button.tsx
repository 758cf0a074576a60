import { lazyPart } from '@kerbside/platform';
import { ExportButton } from './export-button';
import type { ExportDialogProps } from './export-dialog';

const ExportDialog = lazyPart(async () => (await import('./export-dialog')).ExportDialog);

/** An export in which the only choice is the format. */
export function SheetExportButton({
  disabled,
  ...props
}: Pick<ExportDialogProps, 'title' | 'start'> & { disabled?: boolean }) {
  return (
    <ExportButton disabled={disabled} dialog={(handlers) => <ExportDialog {...props} {...handlers} />} />
  );
}
