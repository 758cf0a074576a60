import { skipToken } from '@kerbside/api';
import { AMOUNT_LOCALES, CLIENT_FIELDS } from '@kerbside/domain/invoices/invoice-fields';
import { errorMessage, useGroupList } from '@kerbside/platform';
import {
  Box,
  Dialog,
  FailedState,
  LoadingState,
  NumberField,
  Select,
  SelectField,
  TextField,
  Typography,
} from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { type ReactNode, useState } from 'react';
import {
  type InvoiceClient,
  useGetInvoiceClientQuery,
  useUpdateInvoiceClientMutation,
  useUpdateInvoiceMutation,
} from '../../generated/endpoints';
import { useInvoiceWords } from '../use-invoice-words';
import { FieldsDialog, type InvoiceDialogProps } from './fields-dialog';

const SAMPLE_AMOUNT = 1234567.89;

type Typed = Partial<Record<Exclude<keyof InvoiceClient, 'locale'>, string>>;

interface ClientFormProps {
  client: InvoiceClient;
  groupName?: string;
  save(values: Typed): Promise<{ error?: unknown }>;
  onClose(): void;
  children?: ReactNode;
}

function ClientForm({ client, groupName, children, ...dialog }: ClientFormProps) {
  const { t, term } = useInvoiceWords();
  const named = (name: keyof InvoiceClient) => ({ name, label: term(`fields.${name}`) });
  const samples = AMOUNT_LOCALES.map((value) => ({ value, label: SAMPLE_AMOUNT.toLocaleString(value) }));
  return (
    <FieldsDialog<Typed>
      {...dialog}
      title={t('client.title')}
      size="medium"
      confirmLabel={t('save')}
      done={t('client.done')}
      fields={CLIENT_FIELDS}
      initialValues={Object.fromEntries(
        Object.entries(client).map(([name, value]) => [name, String(value ?? '')]),
      )}
    >
      {children}
      <Typography variant="body2">{t(groupName ? 'client.ofGroup' : 'client.ofDraft')}</Typography>
      <TextField {...named('name')} placeholder={groupName} autoComplete="off" />
      <TextField {...named('address')} multiline minRows={3} />
      <TextField {...named('email')} hint={t('client.emailHint')} autoComplete="off" />
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, alignItems: 'start', gap: 2 }}>
        <TextField {...named('tax_number')} autoComplete="off" />
        <SelectField {...named('locale')} options={[{ value: '', label: t('client.usual') }, ...samples]} />
        <NumberField {...named('tax_percent')} placeholder={t('client.usual')} endAdornment="%" />
        <NumberField {...named('terms_days')} placeholder={t('client.usual')} />
      </Box>
    </FieldsDialog>
  );
}

/** Held while there is unsaved typing, which another client's details would replace. */
function ClientChoice({ groupId, onChoose }: { groupId: string; onChoose(id: string): void }) {
  const { t } = useInvoiceWords();
  return (
    <Select
      aria-label={t('list.columns.client')}
      value={groupId}
      options={useGroupList().options}
      disabled={useFormikContext().dirty}
      onChange={({ target }) => onChoose(target.value)}
    />
  );
}

export function GroupClientDialog(props: { groupId?: string; canChoose?: boolean; onClose(): void }) {
  const { t } = useInvoiceWords();
  const { entries } = useGroupList();
  const [chosen, setChosen] = useState(props.groupId);
  const groupId = chosen ?? entries[0]?.id;
  const { currentData, error, refetch } = useGetInvoiceClientQuery(groupId ? { groupId } : skipToken);
  const [update] = useUpdateInvoiceClientMutation();

  if (!groupId || !currentData) {
    return (
      <Dialog title={t('client.title')} onClose={props.onClose}>
        {error ? (
          <FailedState description={errorMessage(error)} onRetry={refetch} />
        ) : (
          <LoadingState rows={11} />
        )}
      </Dialog>
    );
  }
  return (
    <ClientForm
      key={groupId}
      client={currentData.data}
      groupName={entries.find(({ id }) => id === groupId)?.name}
      save={(data) => update({ groupId, body: { data } })}
      onClose={props.onClose}
    >
      {props.canChoose && <ClientChoice groupId={groupId} onChoose={setChosen} />}
    </ClientForm>
  );
}

/** A group's draft follows the group's details. One with no group has its own. */
export function ClientDialog({ invoice: { id, group_id, client }, onClose }: InvoiceDialogProps) {
  const [update] = useUpdateInvoiceMutation();
  if (group_id) return <GroupClientDialog groupId={group_id} onClose={onClose} />;
  return (
    <ClientForm
      client={client}
      save={(typed) => update({ id, body: { data: { client: typed } } })}
      onClose={onClose}
    />
  );
}
