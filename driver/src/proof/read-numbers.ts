/** Many phones' keypads have only a comma. One before three digits might mark thousands, so it is refused. */
const withPoint = (typed: string) => typed.trim().replace(/,(?=\d{1,2}$)/, '.');

function reader(pattern: RegExp) {
  return (typed: string): string | null => (pattern.test(withPoint(typed)) ? withPoint(typed) : null);
}

export const readAmount = reader(/^\d{1,11}(\.\d{1,4})?$/);
export const readQuantity = reader(/^\d{1,11}(\.\d{1,10})?$/);
export const readTemperature = reader(/^-?\d{1,3}(\.\d{1,2})?$/);
export const readMinutes = reader(/^\d{1,4}$/);
