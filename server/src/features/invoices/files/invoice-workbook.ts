import { minorDigits, sumOf } from '@kerbside/domain/cash/money';
import { chargeName } from '@kerbside/domain/invoices/invoice-charges';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import type { PriceLine } from '@kerbside/domain/pricing/price-line';
import type { Actor } from '../../../platform/actor';
import { ApiError } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import type { SheetColumn, SheetRow } from '../../../platform/spreadsheet/sheet-layout';
import { SPREADSHEET_TYPES, writeSpreadsheet } from '../../../platform/spreadsheet/write-spreadsheet';
import { readInvoice, readInvoiceJobs } from '../read-invoice';
import { organisationOf } from '../route-kinds';
import { invoiceWords, term, titleOf } from './invoice-words';

const JOBS_PER_READ = 500;

/** A row for each job and each card's period, a column for each charge, and then the totals. */
export async function makeInvoiceWorkbook(services: Services, actor: Actor, id: string) {
  const inOrganisation = organisationOf({ caller: actor, services });
  const invoice = await inOrganisation((tx) => readInvoice(tx, actor, id));
  const { charges, number } = invoice;
  const words = invoiceWords(actor.organisation, invoice);

  function priceCells({ lines, amount }: { lines: PriceLine[]; amount: string }): SheetRow {
    const byCharge = charges.map(({ kind, rule_id }) => {
      const own = lines.filter((line) => line.kind === kind && line.rule_id === rule_id);
      return own.length > 0 ? sumOf(own.map((line) => line.amount)).toNumber() : null;
    });
    return [
      ...byCharge,
      Number(amount),
      lines.map((line) => `${line.rule_name}: ${words.line(line)}`).join('; '),
    ];
  }
  const labelled = (label: string, cells: SheetRow): SheetRow => [number, null, label, null, ...cells];
  const blanks = charges.map(() => null);

  const readJobs = (offset: number) =>
    inOrganisation(async (tx) => {
      const jobs = await readInvoiceJobs(tx, actor, invoice, { offset, limit: JOBS_PER_READ });
      // A draft that is priced again meanwhile would give a file that does not add up.
      if (!number && +(await readInvoice(tx, actor, id)).priced_at !== +invoice.priced_at)
        throw new ApiError('conflict', message('invoices.totalChanged'));
      return jobs;
    });

  async function* rows(): AsyncGenerator<SheetRow> {
    for (let offset = 0; offset < invoice.job_count; offset += JOBS_PER_READ)
      for (const job of await readJobs(offset))
        yield [
          number,
          job.proof_date,
          job.do_number,
          domainText(statusLabelKey(job.status, job.type)),
          ...priceCells(job),
        ];
    for (const period of invoice.period_prices) yield labelled(term('forThePeriod'), priceCells(period));
    yield labelled(term('subtotal'), [
      ...charges.map(({ amount }) => Number(amount)),
      Number(invoice.subtotal),
    ]);
    yield labelled(words.tax, [...blanks, Number(invoice.tax)]);
    yield labelled(term('total'), [...blanks, Number(invoice.total)]);
  }

  // A money column always shows two decimal places.
  const type = minorDigits(invoice.currency) === 2 ? 'money' : 'decimal';
  const columns: SheetColumn[] = [
    { header: term('invoice') },
    { header: term('proofDate'), type: 'date' },
    { header: domainText('domain:fields.do_number') },
    { header: domainText('domain:fields.status') },
    ...charges.map((charge): SheetColumn => ({ header: chargeName(charge, domainText), type })),
    { header: `${term('amount')} (${invoice.currency})`, type },
    { header: term('arithmetic') },
  ];
  const { dateFormat, timeZone } = actor.organisation;
  return {
    filename: `${titleOf(invoice)}.xlsx`,
    contentType: SPREADSHEET_TYPES.xlsx,
    content: writeSpreadsheet('xlsx', { name: term('invoice'), columns, dateFormat, timeZone }, rows()),
  };
}
