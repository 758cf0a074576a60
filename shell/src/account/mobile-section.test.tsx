import { renderScreen } from '@kerbside/platform/testing';
import { screen } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import type { OwnMobile } from '../generated/endpoints';
import { MobileSection } from './mobile-section';

it('confirms a mobile number by its code, after a wrong one', async () => {
  const data: OwnMobile = { number: null, pending_number: null, can_verify: true };
  const wrong = { field: 'code', codes: ['invalid'], message: 'Mobile verification code does not match.' };
  const handlers = [
    http.get('/api/v2/profile/mobile', () => HttpResponse.json({ data })),
    http.post<never, { data: { number: string } }>('/api/v2/profile/mobile', async ({ request }) => {
      data.pending_number = (await request.json()).data.number;
      return HttpResponse.json({ data });
    }),
    http.post<never, { data: { code: string } }>('/api/v2/profile/mobile/verify', async ({ request }) => {
      if ((await request.json()).data.code !== '123456')
        return HttpResponse.json({ code: 'validation_failed', errors: [wrong] }, { status: 422 });
      Object.assign(data, { number: data.pending_number, pending_number: null });
      return new HttpResponse(null, { status: 204 });
    }),
  ];
  const { user } = renderScreen(<MobileSection />, { handlers });
  await user.click(await screen.findByLabelText('Mobile No.'));
  await user.paste('+447700900123');
  await user.keyboard('{Enter}');
  await user.type(await screen.findByLabelText('Code'), '12345{Enter}');
  expect(await screen.findByText(wrong.message)).toBeVisible();
  await user.keyboard('6{Enter}');
  expect((await screen.findByText('Confirmed')).parentElement).toHaveTextContent('+447700900123');
});
