import { HttpResponse, http } from 'msw';

const JOB = {
  id: 'job-7',
  do_number: 'DO-0007',
  date: '2027-03-04',
  type: 'Delivery',
  status: 'completed',
  vehicle_id: 'van-1',
  address: '7 Example Street',
  deliver_to_collect_from: 'Ada Sample',
};

/** One job, two vehicles and a saved view. */
export const paletteHandlers = [
  http.get('/api/v2/jobs', ({ request }) => {
    const query = new URL(request.url).searchParams.get('query') ?? '';
    const data = `${JOB.do_number} ${JOB.address}`.includes(query) ? [JOB] : [];
    return HttpResponse.json({ data, total_count: data.length });
  }),
  http.get('/api/v2/vehicles/autocomplete', () =>
    HttpResponse.json({
      data: [
        { id: 'van-1', name: 'Van 1' },
        { id: 'van-2', name: 'Zürich van' },
      ],
    }),
  ),
  http.get('/api/v2/saved_views', () =>
    HttpResponse.json({
      data: [{ id: 'view-1', name: 'North side', screen: 'day-all', search: 'zone=North' }],
    }),
  ),
];
