import type { Cell } from '../sheet';
import { type Cells, isCashOnDelivery, joined, type ShopLayout, says } from './shop-layout';

/** The statuses that need no delivery, in English and as a German, French or Spanish shop exports them. */
const CLOSED =
  /^(wc-)?(completed|cancell?ed|refunded|failed|trash|(checkout-)?draft|abgeschlossen|fertiggestellt|storniert|rückerstattet|fehlgeschlagen|terminée|annulée|remboursée|échouée|completado|cancelado|reembolsado|fallido)$/i;

export const WOOCOMMERCE: ShopLayout = {
  name: 'woocommerce',
  numberHeader: 'Order Number',
  signature: /^address12?(billing|shipping)$/,
  isLeftOut: (line, order) => says(order('Order Status'), CLOSED) || says(line('Quantity (- Refund)'), /^0$/),
  columns: {
    do_number: (line) => line('Order Number'),
    deliver_to_collect_from: (_, order) =>
      joined(' ', shipping(order, 'First Name'), shipping(order, 'Last Name')) ||
      shipping(order, 'Full Name'),
    company_name: (_, order) => shipping(order, 'Company'),
    address: (_, order) =>
      shipping(order, 'Address 1&2') ||
      joined(', ', shipping(order, 'Address 1'), shipping(order, 'Address 2')),
    city: (_, order) => shipping(order, 'City'),
    postal_code: (_, order) => shipping(order, 'Postcode'),
    state: (_, order) => shipping(order, 'State Code'),
    country: (_, order) => shipping(order, 'Country Code'),
    phone_number: (_, order) => order('Phone (Shipping)') || order('Phone (Billing)'),
    notify_email: (_, order) => order('Email (Billing)'),
    instructions: (_, order) => order('Customer Note'),
    payment_amount: (_, order) =>
      isCashOnDelivery(joined(' ', order('Payment Method Title'), order('Payment Method')))
        ? order('Order Total Amount')
        : '',
    sku: (line) => line('SKU'),
    description: (line) => line('Item Name') || line('Product Name'),
    quantity: (line) => line('Quantity (- Refund)') || line('Quantity'),
  },
};

/** An order with no shipping address goes to its billing address; the two are never mixed. */
function shipping(order: Cells, part: string): Cell {
  const isShipped = order('Address 1&2 (Shipping)') || order('Address 1 (Shipping)');
  return order(`${part} (${isShipped ? 'Shipping' : 'Billing'})`);
}
