import { DEFAULT_JOB_SETTINGS, type JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { HttpResponse, http } from 'msw';

/** Keeps the job settings as the server would, and what it was sent. */
export function jobSettingsServer(saved: Partial<JobSettings> = {}) {
  const settings = { ...DEFAULT_JOB_SETTINGS, ...saved };
  const saves: Partial<JobSettings>[] = [];
  const handlers = [
    http.get('/api/v2/settings/job', () => HttpResponse.json({ data: settings })),
    http.put<never, { data: Partial<JobSettings> }>('/api/v2/settings/job', async ({ request }) => {
      const { data } = await request.json();
      saves.push(data);
      return HttpResponse.json({ data: Object.assign(settings, data) });
    }),
  ];
  return { handlers, saves };
}
