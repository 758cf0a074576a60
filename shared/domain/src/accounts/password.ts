const MAX_PASSWORD_LENGTH = 128;
const MIXED = [/\p{Ll}/u, /\p{Lu}/u, /\d/];

/** An organisation's choices, from the weakest. */
export const PASSWORD_STRENGTHS = ['standard', 'strong'] as const;
export type PasswordStrength = (typeof PASSWORD_STRENGTHS)[number];

const RULES = {
  standard: { minLength: 8, kinds: MIXED, key: 'domain:password.weak' },
  strong: { minLength: 12, kinds: [...MIXED, /[^\p{L}\p{N}]/u], key: 'domain:password.notStrong' },
};

export function isStrongPassword(password: string, strength: PasswordStrength = 'standard'): boolean {
  const { minLength, kinds } = RULES[strength];
  const { length } = Array.from(password);
  return length >= minLength && length <= MAX_PASSWORD_LENGTH && kinds.every((kind) => kind.test(password));
}

/** The catalogue's sentence that states the rule. */
export function passwordRuleKey(strength: PasswordStrength = 'standard'): string {
  return RULES[strength].key;
}

/** One password opens all of a user's organisations, so it must satisfy each. */
export function strictestOf(strengths: PasswordStrength[]): PasswordStrength {
  return strengths.includes('strong') ? 'strong' : 'standard';
}
