import { errorMessage } from '@kerbside/platform';
import { fetchAndSave } from '@kerbside/platform/save-file';
import { useToast } from '@kerbside/ui';
import { useState } from 'react';
import type { CreditNote, Invoice } from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';

type Format = 'pdf' | 'xlsx';

/** The PDF writes amounts as the screen does, unless the client has a way of their own. */
export function useDownload({ id, client }: Invoice) {
  const { locale } = usePriceWords();
  const toast = useToast();
  const [busyWith, setBusyWith] = useState<Format>();

  async function download(format: Format, note?: CreditNote) {
    const query = new URLSearchParams({
      locale: client.locale ?? locale,
      ...(note && { credit_note_id: note.id }),
    });
    setBusyWith(format);
    const { error } = await fetchAndSave(`/invoices/${id}/${format === 'pdf' ? `pdf?${query}` : format}`);
    setBusyWith(undefined);
    if (error) toast({ severity: 'error', message: errorMessage(error) });
  }
  return { download, busyWith };
}
