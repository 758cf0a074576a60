/** `ACM-` and 6 digits make 42 into `ACM-000042`. A number that outgrows its digits gets longer. */
export function formatJobNumber(
  { prefix, digits }: { prefix: string; digits: number },
  number: number,
): string {
  return `${prefix}${String(number).padStart(digits, '0')}`;
}
