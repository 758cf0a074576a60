import { HttpResponse, http } from 'msw';

/** Keeps the check-in settings as the server would. Each edition's codes start with its number. */
export function checkInServer() {
  const settings = { enabled: false, edition: 1 };
  const codes = () =>
    [4, 5, 6].map((day) => {
      const code = `${settings.edition}2345${day}`;
      return { date: `2027-03-0${day}`, code, url: `https://kerbside.example/driver/#/check-in/${code}` };
    });
  const handlers = [
    http.get('/api/v2/settings/check_in', () => HttpResponse.json({ data: settings })),
    http.get('/api/v2/settings/check_in/codes', () => HttpResponse.json({ data: codes() })),
    http.put<never, { data: object }>('/api/v2/settings/check_in', async ({ request }) =>
      HttpResponse.json({ data: Object.assign(settings, (await request.json()).data) }),
    ),
  ];
  return { handlers, settings };
}
