import { HttpResponse, http } from 'msw';
import type { Depot } from '../../generated/endpoints';

function makeDepot(name: string, fields: Partial<Depot> = {}): Depot {
  return {
    id: name.toLowerCase().replace(' ', '-'),
    name,
    address: '1 Sample Street',
    address_lat: 53.8,
    address_lng: -1.55,
    is_default: false,
    created_at: '2027-03-01T08:00:00.000Z',
    ...fields,
  };
}

const sampleDepots = () => [
  makeDepot('Main depot', { is_default: true }),
  makeDepot('North yard', { address: '20 Sample Road', address_lat: 53.84, address_lng: -1.53 }),
];

/** A server that answers from this array, geocodes nothing, and has vehicles at the default depot. */
export function depotHandlers(depots = sampleDepots()) {
  return [
    http.get('/api/v2/installation', () => HttpResponse.json({ data: { basemap: { tiles_url: null } } })),
    http.get('/api/v2/addresses/suggestions', () => HttpResponse.json({ data: [] })),
    http.get('/api/v2/depots', () => HttpResponse.json({ data: depots })),
    http.post<never, { data: Record<string, string> }>('/api/v2/depots', async ({ request }) => {
      const { name = '', address, address_lat, address_lng } = (await request.json()).data;
      const errors = [{ field: 'address', codes: ['not_geocoded'], message: 'Address cannot be geocoded.' }];
      if (!address_lat)
        return HttpResponse.json({ code: 'validation_failed', message: '', errors }, { status: 422 });
      const depot = makeDepot(name, {
        address,
        address_lat: Number(address_lat),
        address_lng: Number(address_lng),
      });
      depots.push(depot);
      return HttpResponse.json({ data: depot }, { status: 201 });
    }),
    http.delete('/api/v2/depots/:id', ({ params, request }) => {
      const index = depots.findIndex(({ id }) => id === params.id);
      const message = 'Main depot cannot be deleted while 2 vehicles start or end there.';
      if (depots[index]?.is_default && !new URL(request.url).searchParams.has('move_to'))
        return HttpResponse.json({ code: 'deletion_failed', message }, { status: 422 });
      depots.splice(index, 1);
      return new HttpResponse(null, { status: 204 });
    }),
  ];
}
