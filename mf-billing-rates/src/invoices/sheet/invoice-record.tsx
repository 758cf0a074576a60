import { Box, color, DetailList, fontFamily, IconButton, Tooltip, Typography } from '@kerbside/ui';
import { Download, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CreditNote, Invoice } from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useDownload } from '../actions/use-download';
import { useInvoiceWords } from '../use-invoice-words';
import { Part } from './part';

const quiet = { color: color.textSecondary };

function IconAction({ label, onClick, children }: { label: string; onClick(): void; children: ReactNode }) {
  return (
    <Tooltip title={label}>
      <IconButton size="small" onClick={onClick}>
        {children}
      </IconButton>
    </Tooltip>
  );
}

interface InvoiceRecordProps {
  invoice: Invoice;
  /** Given to those who may send. */
  onSend?(note: CreditNote): void;
}

/** What has become of an invoice: its payment, its credit notes and its mail. */
export function InvoiceRecord({ invoice, onSend }: InvoiceRecordProps) {
  const { t, term, dates } = useInvoiceWords();
  const { money } = usePriceWords(invoice.currency);
  const { download } = useDownload(invoice);
  const { status, paid_date, credited, credit_notes: notes, mails, rate_cards: cards } = invoice;
  const numberOf = (noteId: string | null) => notes.find(({ id }) => id === noteId)?.number ?? invoice.number;

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start', gap: 3 }}>
      {(status === 'issued' || status === 'paid') && (
        <Part title={t('list.columns.amountDue')}>
          <Typography variant="figure" component="p" sx={{ mb: 1 }}>
            {money(invoice.amount_due)}
          </Typography>
          <DetailList
            details={[
              { label: term('total'), value: money(invoice.total) },
              { label: term('credited'), value: credited > 0 && money(credited) },
              { label: term('fields.paid_date'), value: paid_date && dates.date(paid_date) },
              { label: term('fields.payment_reference'), value: invoice.payment_reference },
            ]}
          />
        </Part>
      )}
      {notes.length > 0 && (
        <Part title={t('record.creditNotes')}>
          {notes.map((note) => (
            <Box key={note.id} sx={{ mb: 1 }}>
              <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
                <span style={{ flex: 1, fontFamily: fontFamily.mono }}>{note.number}</span>
                <Box component="span" sx={{ mr: 0.5, fontWeight: 600 }}>
                  {money(note.total)}
                </Box>
                <IconAction
                  label={t('record.download', { number: note.number })}
                  onClick={() => download('pdf', note)}
                >
                  <Download />
                </IconAction>
                {onSend && (
                  <IconAction label={t('send.title', { number: note.number })} onClick={() => onSend(note)}>
                    <Mail />
                  </IconAction>
                )}
              </Box>
              <Typography variant="body2" sx={quiet}>
                {dates.date(note.issue_date)} · {note.reason}
                {note.frees_jobs && onSend && `\n${t('record.freed')}`}
              </Typography>
            </Box>
          ))}
        </Part>
      )}
      {mails.length > 0 && (
        <Part title={t('record.mails')}>
          {mails.map(({ id, address, status: outcome, detail, credit_note_id, created_at }) => (
            <Box key={id} sx={{ mb: 1 }}>
              <Typography variant="body2">
                {t('record.mail', { number: numberOf(credit_note_id), address })}
              </Typography>
              <Typography
                variant="body2"
                sx={outcome === 'failed' ? { color: color.status.failed.text } : quiet}
              >
                {[dates.dateTime(created_at), t(`record.outcomes.${outcome}`), detail]
                  .filter(Boolean)
                  .join(' · ')}
              </Typography>
            </Box>
          ))}
        </Part>
      )}
      {cards.length > 0 && (
        <Part title={t('record.cards')}>
          <Typography variant="body2">{cards.map(({ name }) => name).join('\n')}</Typography>
          <Typography variant="body2" sx={quiet}>
            {t(status === 'draft' ? 'record.pricedDraft' : 'record.priced', {
              time: dates.dateTime(invoice.priced_at),
            })}
          </Typography>
        </Part>
      )}
    </Box>
  );
}
