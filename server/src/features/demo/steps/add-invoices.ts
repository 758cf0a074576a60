import { addDays } from '@kerbside/domain/dates/calendar-date';
import { issueInvoice, payInvoice } from '../../invoices/change-status';
import { creditInvoice } from '../../invoices/credit-invoice';
import { saveClient, saveInvoiceSettings } from '../../invoices/invoice-terms';
import { createDraft } from '../../invoices/save-draft';
import { type InOrganisation, surveyJobs } from '../../invoices/survey-jobs';
import { instantAt } from '../made-up/cities';
import { CLIENTS } from '../made-up/clients';
import type { DemoContext, DemoStep } from './demo-step';

const TAXES: Partial<Record<string, { tax_name: string; tax_percent: number }>> = {
  GB: { tax_name: 'VAT', tax_percent: 20 },
  AU: { tax_name: 'GST', tax_percent: 10 },
};
const SALES_TAX = { tax_name: 'Sales tax', tax_percent: 6.25 };
/** A minute of the day. */
const OFFICE_OPENS = 8 * 60;

const daysAgo =
  ({ at, city, today }: DemoContext, days: number): InOrganisation =>
  (work) =>
    at(instantAt(city, addDays(today, -days), OFFICE_OPENS), work);

/** Drafts, that many days ago, an invoice for the week before. */
async function draftWeek(context: DemoContext, group_id: string, days: number): Promise<string> {
  const { owner, today } = context;
  const week = { group_id, from: addDays(today, -days - 7), to: addDays(today, -days - 1) };
  const survey = await surveyJobs(daysAgo(context, days), owner, week);
  return daysAgo(context, days)((tx) => createDraft(tx, owner, survey, { skip_unpriced: true }));
}

/** Two weeks for each client: one invoice is overdue, one has a credit note and one is still a draft. */
export const addInvoices: DemoStep = async (context) => {
  const { at, now, owner, city } = context;
  const groupIds = await at(now, async (tx) => {
    await saveInvoiceSettings(tx, owner, {
      ...(TAXES[owner.organisation.country ?? ''] ?? SALES_TAX),
      address: `1 Example Yard\n${city.name}`,
      email: 'accounts@example.com',
      terms_days: 10,
      payment_details: 'Example Bank, account 00000000.\nPlease quote the invoice number.',
    });
    const groups = await tx.db.selectFrom('groups').select(['id', 'name']).execute();
    const ids = CLIENTS.flatMap(({ name }) => groups.find((group) => group.name === name)?.id ?? []);
    for (const [index, id] of ids.entries())
      await saveClient(tx, owner, id, {
        address: `${index + 2} Sample Street\n${city.name}`,
        email: 'payables@example.com',
      });
    return ids;
  });

  async function issueWeek(groupId: string, days: number): Promise<string> {
    const id = await draftWeek(context, groupId, days);
    await daysAgo(context, days)((tx) => issueInvoice(tx, owner, id));
    return id;
  }
  const [grocer = '', nursery = '', stationer = ''] = groupIds;
  const [credited, paid] = [await issueWeek(grocer, 14), await issueWeek(stationer, 14)];
  await issueWeek(nursery, 14);
  await issueWeek(grocer, 7);
  await issueWeek(stationer, 7);
  await draftWeek(context, nursery, 7);
  await daysAgo(
    context,
    6,
  )(async (tx) => {
    await creditInvoice(tx, owner, credited, { amount: 13, reason: 'Two chilled orders arrived late' });
    for (const id of [credited, paid])
      await payInvoice(tx, owner, id, { payment_reference: 'Bank transfer' });
  });
};
