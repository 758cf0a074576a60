export interface AccessToken {
  text: string;
  userId: string;
  organisationId: string;
  /** By this device's clock. */
  expiresAtMs: number;
}

export function readAccessToken(text: string, nowMs: number): AccessToken {
  const payload = (text.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
  const { exp, iat, sub, org }: { exp: number; iat?: number; sub: string; org: string } = JSON.parse(
    atob(payload),
  );
  // Counting its lifetime from now keeps a device with a wrong clock signed in.
  const expiresAtMs = iat ? nowMs + (exp - iat) * 1000 : exp * 1000;
  return { text, userId: sub, organisationId: org, expiresAtMs };
}
