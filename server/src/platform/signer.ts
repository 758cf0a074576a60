import { createHash, createHmac, timingSafeEqual } from 'node:crypto';

/** Each purpose has its own key, so that nothing signed for one use passes for another. */
export interface Signer {
  key(purpose: string): Buffer;
  sign(purpose: string, text: string): string;
  verify(purpose: string, text: string, signature: string): boolean;
}

/** How a long random credential is stored and looked up. Not for passwords. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function createSigner(secret: string): Signer {
  const key = (purpose: string) => createHmac('sha256', secret).update(purpose).digest();
  const sign = (purpose: string, text: string) =>
    createHmac('sha256', key(purpose)).update(text).digest('base64url');
  return {
    key,
    sign,
    verify: (purpose, text, signature) =>
      timingSafeEqual(Buffer.from(hashSecret(signature)), Buffer.from(hashSecret(sign(purpose, text)))),
  };
}
