import type { ContactFieldName } from '@kerbside/domain/contacts/contact-fields';

/** How the form and the panel arrange a contact. Each name's heading is `contacts.sections.<name>`. */
export const CONTACT_SECTIONS = {
  person: ['name', 'last_name', 'company_name', 'phone_number', 'notify_email', 'group_name'],
  place: ['address', 'postal_code', 'city', 'zone'],
  visit: ['time_window', 'service_time', 'door', 'instructions', 'notes'],
  more: [
    'address_1',
    'address_2',
    'address_3',
    'state',
    'country',
    'fax_number',
    'address_lat',
    'address_lng',
    'account_number',
    'customer',
    'billing_address',
  ],
} as const satisfies Record<string, ContactFieldName[]>;
