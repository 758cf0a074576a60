import { HttpResponse, http } from 'msw';
import { depotHandlers } from '../../depots/testing/mock-depots';
import type { FitInSuggestions, ProposedRound, ReplanProposal } from '../../generated/endpoints';

/** A stop for each name. A leading + marks a new one, and a bare + a hand-over. */
function makeRound(number: number, names: string[], fields: Partial<ProposedRound> = {}): ProposedRound {
  return {
    vehicle_id: `van-${number}`,
    vehicle_name: `Van ${number}`,
    has_begun: false,
    added_seconds: number * 240,
    added_meters: number * 1100,
    end_time: '15:40',
    warnings: [],
    stops: names.map((name, index) => ({
      job_id: name.replace('+', '').toLowerCase() || null,
      do_number: name.replace('+', ''),
      address: `${index + 1} Sample Street`,
      eta_time: `${10 + index}:15`,
      window_from: null,
      window_to: null,
      is_new: name.startsWith('+'),
      is_late: false,
    })),
    ...fields,
  };
}

const suggestions: FitInSuggestions = {
  do_number: 'DO-9',
  address: '9 Sample Street',
  vehicle_id: null,
  is_released: false,
  needs_loading: true,
  is_estimate: false,
  suggestions: [
    makeRound(1, ['DO-1', '+DO-9', 'DO-2']),
    makeRound(2, ['+DO-9', 'DO-3'], { has_begun: true, warnings: ['capacity'] }),
  ],
};

const proposal: ReplanProposal = {
  finished_count: 1,
  moved_count: 2,
  is_estimate: true,
  rounds: [makeRound(3, ['+', '+DO-1', '+DO-2'], { warnings: ['route_window'] })],
};

const vehicles = [3, 1, 0].map((total, index) => ({
  id: `van-${index + 1}`,
  name: `Van ${index + 1}`,
  disabled: false,
  progress: { total, finished: index === 0 ? 1 : 0 },
}));

/** Each request that would change something is added to `sent`. */
export function replanningHandlers(sent: unknown[] = []) {
  return [
    ...depotHandlers(),
    http.get('/api/v2/vehicles', () => HttpResponse.json({ data: vehicles })),
    http.get('/api/v2/replanning/jobs/:id/suggestions', () => HttpResponse.json({ data: suggestions })),
    http.post('/api/v2/replanning/vehicles/:id/preview', () => HttpResponse.json({ data: proposal })),
    http.post<never, { data: unknown }>(/\/(fit_in|apply|undo)$/, async ({ request }) => {
      sent.push((await request.json()).data);
      return HttpResponse.json({ data: { moved_count: 2, action_id: 'action-1', refused: [] } });
    }),
  ];
}
