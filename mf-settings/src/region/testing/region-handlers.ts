import { HttpResponse, http } from 'msw';
import type { GetRegionsApiResponse, Trip } from '../../generated/endpoints';

const installed: GetRegionsApiResponse['data'] = {
  regions: [
    {
      name: 'small-town',
      added_at: '2027-03-01T09:30:00Z',
      data_date: '2027-02-27',
      bounds: { west: 9.99, south: 49.97, east: 10.07, north: 50.03 },
      addresses: 3497,
      streets: 812,
      has_roads: true,
      has_tiles: false,
      size_bytes: 4_200_000,
    },
  ],
  has_road_engine: true,
  has_osrm: false,
  world_basemap_host: null,
  tiles_url: null,
};

/** The page's endpoints. Without a region, a trip is an estimate. */
export function regionHandlers(changes: Partial<typeof installed> = {}) {
  const data = { ...installed, ...changes };
  const hasRoads = data.regions.length > 0;
  const travel = { source: hasRoads ? 'region' : 'estimate', seconds: 3890, meters: 64_300 } as const;
  return [
    http.get('/api/v2/regions', () => HttpResponse.json({ data })),
    http.get('/api/v2/addresses/suggestions', () => HttpResponse.json({ data: [] })),
    http.get('/api/v2/settings/traffic', () =>
      HttpResponse.json({ data: { periods: [{ from: '07:00', to: '09:00', speed_percent: 75 }] } }),
    ),
    http.put('/api/v2/settings/traffic', async ({ request }) => HttpResponse.json(await request.json())),
    http.post<never, { data: { points: Trip['legs'][number]['line'] } }>(
      '/api/v2/roads/trip',
      async ({ request }) => {
        const legs = [{ ...travel, problem: null, line: (await request.json()).data.points }];
        const trip: Trip = { ...travel, notice: hasRoads ? null : 'no_roads', legs };
        return HttpResponse.json({ data: trip });
      },
    ),
  ];
}
