import { type Cells, isCashOnDelivery, joined, type ShopLayout, says } from './shop-layout';

export const SHOPIFY: ShopLayout = {
  name: 'shopify',
  numberHeader: 'Name',
  signature: /^lineitem(name|quantity|sku)$/,
  isLeftOut: (line, order) =>
    order('Cancelled at') !== '' ||
    says(order('Fulfillment Status'), /^(fulfilled|restocked)$/i) ||
    says(order('Financial Status'), /^(refunded|voided)$/i) ||
    says(line('Lineitem fulfillment status'), /^(fulfilled|restocked)$/i) ||
    says(line('Lineitem requires shipping'), /^false$/i),
  columns: {
    do_number: (line) => line('Name'),
    deliver_to_collect_from: (_, order) => order('Shipping Name'),
    company_name: (_, order) => order('Shipping Company'),
    address: (_, order) =>
      order('Shipping Street') || joined(', ', order('Shipping Address1'), order('Shipping Address2')),
    city: (_, order) => order('Shipping City'),
    postal_code: (_, order) => order('Shipping Zip'),
    state: (_, order) => order('Shipping Province'),
    country: (_, order) => order('Shipping Country'),
    phone_number: (_, order) => order('Shipping Phone') || order('Phone') || order('Billing Phone'),
    notify_email: (_, order) => order('Email'),
    instructions: (_, order) => order('Notes'),
    payment_amount: (_, order) => (isDue(order) ? order('Outstanding Balance') || order('Total') : ''),
    sku: (line) => line('Lineitem sku'),
    description: (line) => line('Lineitem name'),
    quantity: (line) => line('Lineitem quantity'),
  },
};

function isDue(order: Cells): boolean {
  return isCashOnDelivery(order('Payment Method')) && !says(order('Financial Status'), /^paid$/i);
}
