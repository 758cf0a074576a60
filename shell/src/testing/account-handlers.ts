import { HttpResponse, http } from 'msw';
import type { OwnUser, Session } from '../generated/endpoints';

const SECRET = 'KVXGSYLBMFRWK3TUEBSXQYLNOBWGKIJB';

const session = (id: string, user_agent: string, is_current = false): Session => ({
  id,
  is_current,
  is_api_key: false,
  user_agent,
  address: '203.0.113.9',
  started_at: '2027-03-01T06:00:00Z',
  renewed_at: '2027-03-02T07:30:00Z',
});

/** A user with two sessions and two organisations. */
export function accountHandlers(user: Partial<OwnUser> = {}) {
  const reply = (data: unknown) => () => HttpResponse.json({ data });
  return [
    http.all(
      '/api/v2/user',
      reply({
        first_name: 'Sam',
        last_name: 'Sample',
        username: null,
        bio: null,
        image: null,
        email: 'sam@example.com',
        pending_email: null,
        is_email_verified: true,
        has_password: true,
        password_strength: 'standard',
        has_google: false,
        has_mfa: false,
        recovery_codes_left: 0,
        ...user,
      } satisfies OwnUser),
    ),
    http.get(
      '/api/v2/profile/mobile',
      reply({ number: '+447700900123', pending_number: null, can_verify: true }),
    ),
    http.get(
      '/api/v2/profile/sessions',
      reply([
        session('phone', 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_2 like Mac OS X) Version/18.2 Safari/604.1'),
        session('desk', 'Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0', true),
      ]),
    ),
    http.get(
      '/api/v2/profile/organizations',
      reply([
        { id: 'organisation-1', name: 'Example Couriers', role: 'owner' },
        { id: 'organisation-2', name: 'Second Couriers', role: 'manager' },
      ]),
    ),
    http.post(
      '/api/v2/profile/mfa',
      reply({ secret: SECRET, uri: `otpauth://totp/Kerbside?secret=${SECRET}` }),
    ),
    http.post(
      '/api/v2/profile/mfa/confirm',
      reply({ recovery_codes: Array.from({ length: 10 }, (_, index) => `abcd-efgh-ijkl-mno${index}`) }),
    ),
  ];
}
