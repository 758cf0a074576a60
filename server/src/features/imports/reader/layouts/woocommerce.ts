import type { Cell } from '../sheet';
import { type Cells, isCashOnDelivery, joined, type ShopLayout, says } from './shop-layout';

export const WOOCOMMERCE: ShopLayout = {
  signature: ['Order Number', 'Order Status', 'Address 1&2 (Billing)'],
  isLeftOut: (_, order) =>
    says(order('Order Status'), /^(wc-)?(completed|cancell?ed|refunded|failed|trash|(checkout-)?draft)$/i),
  columns: {
    do_number: (line) => line('Order Number'),
    deliver_to_collect_from: (line) => joined(' ', shipping(line, 'First Name'), shipping(line, 'Last Name')),
    company_name: (line) => shipping(line, 'Company'),
    address: (line) => shipping(line, 'Address 1&2'),
    city: (line) => shipping(line, 'City'),
    postal_code: (line) => shipping(line, 'Postcode'),
    state: (line) => shipping(line, 'State Code'),
    country: (line) => shipping(line, 'Country Code'),
    phone_number: (line) => line('Phone (Shipping)') || line('Phone (Billing)'),
    notify_email: (line) => line('Email (Billing)'),
    instructions: (line) => line('Customer Note'),
    payment_amount: (line) =>
      isCashOnDelivery(line('Payment Method Title')) ? line('Order Total Amount') : '',
    sku: (line) => line('SKU'),
    description: (line) => line('Item Name'),
    quantity: (line) => line('Quantity (- Refund)') || line('Quantity'),
  },
};

/** An order with no shipping address goes to its billing address; the two are never mixed. */
function shipping(line: Cells, part: string): Cell {
  return line(`${part} (${line('Address 1&2 (Shipping)') ? 'Shipping' : 'Billing'})`);
}
