import { Readable } from 'node:stream';
import { attachment } from '../../../platform/http/attachment';
import { defineRoute } from '../../../platform/http/route';
import { params, reading } from '../route-kinds';
import { pdfQuerySchema } from '../schemas';
import { makeInvoicePdf } from './invoice-pdf';
import { makeInvoiceWorkbook } from './invoice-workbook';

export const fileRoutes = [
  defineRoute({
    ...reading,
    url: '/invoices/:id/pdf',
    operationId: 'downloadInvoicePdf',
    summary: 'Download an invoice, or one of its credit notes, as a PDF',
    params,
    query: pdfQuerySchema,
    async respond({ caller, services, params: { id }, query, reply }) {
      const { filename, contentType, content } = await makeInvoicePdf(services, caller, id, query);
      reply.type(contentType).header('content-disposition', attachment(filename));
      return content;
    },
  }),

  defineRoute({
    ...reading,
    url: '/invoices/:id/xlsx',
    operationId: 'downloadInvoiceWorkbook',
    summary: 'Download an invoice as an Excel workbook, with a row for each job and a column for each charge',
    params,
    async respond({ caller, services, params: { id }, reply }) {
      const { filename, contentType, content } = await makeInvoiceWorkbook(services, caller, id);
      reply.type(contentType).header('content-disposition', attachment(filename));
      return Readable.from(content);
    },
  }),
];
