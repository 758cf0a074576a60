import { DEFAULT_LABEL_SETTINGS } from '@kerbside/domain/documents/label-settings';
import { DEFAULT_PDF_SETTINGS } from '@kerbside/domain/documents/pdf-settings';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { LabelSettingsPage, PdfSettingsPage } from './document-pages';

const blankPage = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><path d="M0 0h210v297H0z" fill="white"/></svg>',
)}`;

const handlers = [
  http.post('/api/v2/settings/:name/preview', () => HttpResponse.json({ data: { pages: [blankPage] } })),
  http.all('/api/v2/settings/pdf', () => HttpResponse.json({ data: DEFAULT_PDF_SETTINGS })),
  http.all('/api/v2/settings/shipping-label', () => HttpResponse.json({ data: DEFAULT_LABEL_SETTINGS })),
];

export default {
  component: PdfSettingsPage,
  parameters: { layout: 'fullscreen', screen: { handlers } },
} satisfies Meta<typeof PdfSettingsPage>;

export const Pdf: StoryObj = {};
export const ShippingLabel: StoryObj = { render: () => <LabelSettingsPage /> };
