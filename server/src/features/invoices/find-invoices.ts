import { sumOf } from '@kerbside/domain/cash/money';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { containing } from '../jobs/views/text-search';
import { todayOf } from './change-status';
import { invoiceInScope, managesInvoices } from './invoice-access';
import { readInvoice } from './read-invoice';
import type { InvoiceSearch, InvoiceView, SummaryView } from './schemas';
import { clientView, sumsView, totalsView } from './view-invoice';

const credited = sql<string>`(select coalesce(sum(total), 0) from credit_notes where invoice_id = invoices.id)`;
const amountDue = sql<string>`case when status = 'issued' then total - ${credited} else 0 end`;
const isOverdue = (today: string) => sql<boolean>`(${amountDue} > 0 and due_date < ${today}::date)`;
const clientName = sql<string | null>`client ->> 'name'`;

const selectInvoices = (tx: TenantTransaction, actor: Actor) =>
  tx.db.selectFrom('invoices').where(invoiceInScope(actor));
type Invoices = ReturnType<typeof selectInvoices>;

async function summarise(invoices: Invoices, today: string): Promise<SummaryView[]> {
  const rows = await invoices
    .select([
      'id',
      'number',
      'name',
      'status',
      'group_id',
      'period_from',
      'period_to',
      'job_count',
      'currency',
    ])
    .select([
      'subtotal',
      'tax',
      'total',
      'issue_date',
      'due_date',
      'created_at',
      clientName.as('client_name'),
    ])
    .select([credited.as('credited'), amountDue.as('amount_due'), isOverdue(today).as('is_overdue')])
    .execute();
  return rows.map((row) => ({
    ...row,
    ...totalsView(row),
    credited: Number(row.credited),
    amount_due: Number(row.amount_due),
    created_at: row.created_at.toISOString(),
  }));
}

export async function viewInvoice(tx: TenantTransaction, actor: Actor, id: string): Promise<InvoiceView> {
  const invoice = await readInvoice(tx, actor, id);
  const [summary] = await summarise(selectInvoices(tx, actor).where('id', '=', id), todayOf(tx, actor));
  if (!summary) throw notFound();
  const mails = managesInvoices(actor)
    ? await tx.db.selectFrom('invoice_mails').selectAll().where('invoice_id', '=', id).orderBy('id').execute()
    : [];
  return {
    ...invoice,
    ...summary,
    ...sumsView(invoice),
    client: clientView(invoice.client),
    priced_at: invoice.priced_at.toISOString(),
    credit_notes: invoice.credit_notes.map((note) => ({ ...note, ...totalsView(note) })),
    rate_cards: managesInvoices(actor) ? invoice.cards.map((card) => ({ ...card })) : [],
    mails: mails.map((mail) => ({ ...mail, created_at: mail.created_at.toISOString() })),
  };
}

function matching(query: string) {
  const pattern = containing(query);
  return sql<SqlBool>`(number ilike ${pattern} or name ilike ${pattern} or ${clientName} ilike ${pattern}
    or id in (select invoice_id from credit_notes where number ilike ${pattern})
    or id in (
      select invoice_id from invoice_jobs
      where is_live and job_id in (select id from jobs where do_number = ${query} and deleted_at is null)
    ))`;
}

async function tally(invoices: Invoices, today: string) {
  const rows = await invoices
    .select([
      'status',
      'currency',
      sql<number>`count(*)::int`.as('count'),
      sql<string>`sum(${amountDue})`.as('due'),
    ])
    .select(sql<number>`count(*) filter (where ${isOverdue(today)})::int`.as('overdue'))
    .groupBy(['status', 'currency'])
    .orderBy('currency')
    .execute();
  const counts = { draft: 0, issued: 0, paid: 0, void: 0, overdue: 0 };
  for (const { status, count, overdue } of rows) {
    counts[status] += count;
    counts.overdue += overdue;
  }
  const amounts_due = [...groupBy(rows, ({ currency }) => currency)]
    .map(([currency, own]) => ({ currency, amount: sumOf(own.map(({ due }) => due)).toNumber() }))
    .filter(({ amount }) => amount > 0);
  return { counts, amounts_due, all: rows.reduce((sum, { count }) => sum + count, 0) };
}

/** Drafts first, then the latest issued. */
export async function searchInvoices(tx: TenantTransaction, actor: Actor, search: InvoiceSearch) {
  const { status, group_id, query, page, limit } = search;
  const today = todayOf(tx, actor);
  let invoices = selectInvoices(tx, actor);
  if (group_id) invoices = invoices.where('group_id', '=', group_id);
  if (query) invoices = invoices.where(matching(query));
  const { all, ...figures } = await tally(invoices, today);

  if (status)
    invoices = invoices.where(status === 'overdue' ? isOverdue(today) : sql<SqlBool>`status = ${status}`);
  const onPage = invoices
    .orderBy(sql`issue_date desc nulls first, sequence desc, id desc`)
    .limit(limit)
    .offset((page - 1) * limit);
  return { rows: await summarise(onPage, today), total: status ? figures.counts[status] : all, figures };
}
