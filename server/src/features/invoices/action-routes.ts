import { z } from 'zod';
import { defineRoute } from '../../platform/http/route';
import { issueInvoice, payInvoice, unpayInvoice, voidInvoice } from './change-status';
import { creditInvoice } from './credit-invoice';
import { changing, invoiceReply } from './route-kinds';
import {
  creditInputSchema,
  issueInputSchema,
  sendingInputSchema,
  settlementInputSchema,
  voidingInputSchema,
} from './schemas';
import { sendInvoice } from './send-invoice';

export const actionRoutes = [
  defineRoute({
    ...changing,
    url: '/invoices/:id/issue',
    operationId: 'issueInvoice',
    summary: 'Give a draft the next number and its due date; it never changes again',
    body: z.object({ data: issueInputSchema }),
    async handle({ tx, caller, params: { id }, body }) {
      await issueInvoice(tx, caller, id, body.data);
      return invoiceReply(tx, caller, id);
    },
  }),

  defineRoute({
    ...changing,
    url: '/invoices/:id/pay',
    operationId: 'payInvoice',
    summary: 'Mark an invoice paid, today unless a date is sent',
    body: z.object({ data: settlementInputSchema }),
    async handle({ tx, caller, params: { id }, body }) {
      await payInvoice(tx, caller, id, body.data);
      return invoiceReply(tx, caller, id);
    },
  }),

  defineRoute({
    ...changing,
    url: '/invoices/:id/unpay',
    operationId: 'unpayInvoice',
    summary: 'Take back the marking of an invoice as paid',
    async handle({ tx, caller, params: { id } }) {
      await unpayInvoice(tx, caller, id);
      return invoiceReply(tx, caller, id);
    },
  }),

  defineRoute({
    ...changing,
    url: '/invoices/:id/void',
    operationId: 'voidInvoice',
    summary: 'Void an unpaid invoice, which keeps its number and frees its jobs',
    body: z.object({ data: voidingInputSchema }),
    async handle({ tx, caller, params: { id }, body }) {
      await voidInvoice(tx, caller, id, body.data);
      return invoiceReply(tx, caller, id);
    },
  }),

  defineRoute({
    ...changing,
    url: '/invoices/:id/credit_notes',
    operationId: 'creditInvoice',
    summary: 'Issue a credit note for an amount before tax',
    status: 201,
    body: z.object({ data: creditInputSchema }),
    async handle({ tx, caller, params: { id }, body }) {
      await creditInvoice(tx, caller, id, body.data);
      return invoiceReply(tx, caller, id);
    },
  }),

  defineRoute({
    ...changing,
    url: '/invoices/:id/send',
    operationId: 'sendInvoice',
    summary: 'E-mail an invoice, or one of its credit notes, to up to 10 addresses',
    status: 202,
    body: z.object({ data: sendingInputSchema }),
    async handle({ tx, caller, services, params: { id }, body }) {
      await sendInvoice(tx, services, caller, id, body.data);
      return invoiceReply(tx, caller, id);
    },
  }),
];
