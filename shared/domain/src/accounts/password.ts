export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 128;

/** Its message is `domain:password.weak`. */
export function isStrongPassword(password: string): boolean {
  return (
    password.length >= MIN_PASSWORD_LENGTH &&
    password.length <= MAX_PASSWORD_LENGTH &&
    [/\p{Ll}/u, /\p{Lu}/u, /\d/].every((kind) => kind.test(password))
  );
}
