import { CONTACT_FIELDS } from '@kerbside/domain/contacts/contact-fields';
import { HttpResponse, http } from 'msw';
import type { Contact } from '../../generated/endpoints';

const BLANK = Object.fromEntries(Object.keys(CONTACT_FIELDS).map((name) => [name, null]));

export function makeContact(number: number, fields: Partial<Contact> = {}): Contact {
  const own = { id: `contact-${number}`, name: `Person ${number}`, address: `${number} Sample Street` };
  return { ...BLANK, ...own, created_at: '2027-03-01T09:00:00.000Z', ...fields } as Contact;
}

const SAMPLES = [
  makeContact(1, { name: 'Ada', last_name: 'Example', phone_number: '+447700900123', group_name: 'Acme' }),
  makeContact(2, { name: 'Bruno', company_name: 'Sample Dental', address_lat: 53.8, address_lng: -1.5 }),
];

/** An address book behind the routes that the contact screens call. `sent` holds each write's `data`. */
export function contactsServer(initial = SAMPLES) {
  const contacts = new Map(initial.map((contact) => [contact.id, contact]));
  const deleted = new Set<string>();
  const sent: unknown[] = [];

  async function read<Data>(request: Request): Promise<Data> {
    const { data } = (await request.json()) as { data: Data };
    sent.push(data);
    return data;
  }
  function save(contact: Contact) {
    contacts.set(contact.id, contact);
    return HttpResponse.json({ data: contact });
  }

  const handlers = [
    http.get('/api/v2/groups/autocomplete', () =>
      HttpResponse.json({ data: [{ id: 'acme', name: 'Acme' }] }),
    ),
    http.get('/api/v2/addresses/suggestions', () => HttpResponse.json({ data: [] })),
    http.get('/api/v2/contacts', ({ request }) => {
      const { query = '', page = 1, limit } = Object.fromEntries(new URL(request.url).searchParams);
      const found = [...contacts.values()].filter(({ id, name }) => !deleted.has(id) && name.includes(query));
      const data = found.slice((Number(page) - 1) * Number(limit), Number(page) * Number(limit));
      return HttpResponse.json({ data, total_count: found.length });
    }),
    http.get<{ id: string }>('/api/v2/contacts/:id', ({ params: { id } }) =>
      contacts.has(id) && !deleted.has(id)
        ? HttpResponse.json({ data: contacts.get(id) })
        : HttpResponse.json({ code: 'not_found', message: 'Not found.' }, { status: 404 }),
    ),
    http.post('/api/v2/contacts', async ({ request }) =>
      save(makeContact(contacts.size + 1, await read(request))),
    ),
    http.put<{ id: string }>('/api/v2/contacts/:id', async ({ params: { id }, request }) =>
      save({ ...contacts.get(id), ...(await read<Contact>(request)) }),
    ),
    http.post('/api/v2/contacts/:action', async ({ params, request }) => {
      const data = await read<{ ids: string[] }>(request);
      for (const id of data.ids) deleted[params.action === 'delete' ? 'add' : 'delete'](id);
      return HttpResponse.json({ data });
    }),
  ];
  return { handlers, sent };
}
