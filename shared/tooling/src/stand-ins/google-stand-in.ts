import { randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { startHttpStandIn } from './http-stand-in';

const CLIENT_ID = 'kerbside.apps.example.com';
const RECAPTCHA_SECRET = 'recaptcha-secret';

/** Plays Google's key set and reCAPTCHA's verifier. */
export async function startGoogleStandIn() {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'key-1', alg: 'RS256', use: 'sig' }];
  const solvedAt = new Map<string, string>();

  const standIn = await startHttpStandIn(({ url, method, headers, body }) => {
    if (url.pathname === '/certs') return { body: { keys } };
    const form = new URLSearchParams(body);
    const answer = form.get('response') ?? '';
    if (answer === 'unanswered') return 'drop';
    const isWellFormed =
      method === 'POST' &&
      headers['content-type'] === 'application/x-www-form-urlencoded' &&
      form.get('secret') === RECAPTCHA_SECRET;
    const hostname = isWellFormed && solvedAt.get(answer);
    solvedAt.delete(answer);
    return {
      body: hostname
        ? { success: true, hostname }
        : { success: false, 'error-codes': ['timeout-or-duplicate'] },
    };
  });

  return {
    settings: {
      GOOGLE_CLIENT_ID: CLIENT_ID,
      GOOGLE_KEYS_URL: `${standIn.url}/certs`,
      RECAPTCHA_SITE_KEY: 'site-key',
      RECAPTCHA_SECRET,
      RECAPTCHA_VERIFY_URL: `${standIn.url}/siteverify`,
    },
    idToken(claims: object, key = privateKey) {
      const iat = Math.floor(Date.now() / 1000);
      const usual = {
        iss: 'https://accounts.google.com',
        aud: CLIENT_ID,
        iat,
        exp: iat + 3600,
        jti: randomUUID(),
      };
      return new SignJWT({ ...usual, email_verified: true, ...claims })
        .setProtectedHeader({ alg: 'RS256', kid: 'key-1' })
        .sign(key);
    },
    /** An answer that is good once, as if given on that host. */
    solveRecaptcha(hostname: string): string {
      const answer = randomUUID();
      solvedAt.set(answer, hostname);
      return answer;
    },
    stop: standIn.stop,
  };
}
