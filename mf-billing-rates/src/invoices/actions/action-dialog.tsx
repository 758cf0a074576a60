import type { CreditNote } from '../../generated/endpoints';
import { ClientDialog } from './client-dialog';
import { CreditDialog } from './credit-dialog';
import { DeleteDialog, EditDialog, IssueDialog } from './draft-dialogs';
import type { InvoiceDialogProps } from './fields-dialog';
import { PayDialog, SendDialog, VoidDialog } from './issued-dialogs';

const DIALOGS = {
  client: ClientDialog,
  edit: EditDialog,
  issue: IssueDialog,
  delete: DeleteDialog,
  pay: PayDialog,
  void: VoidDialog,
  credit: CreditDialog,
  send: SendDialog,
};

export interface Asked {
  action: keyof typeof DIALOGS;
  /** To send a credit note, and not the invoice. */
  note?: CreditNote;
}

export function ActionDialog({ action, ...props }: Asked & InvoiceDialogProps) {
  const Shown = DIALOGS[action];
  return <Shown {...props} />;
}
