/** Just enough of Protocol Buffers to write OpenStreetMap blocks and vector tiles. */
export function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
  return Buffer.from([...bytes, rest]);
}

export const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);

export function field(tag: number, value: number | string | Buffer | Buffer[]): Buffer {
  if (typeof value === 'number') return Buffer.concat([varint(tag * 8), varint(value)]);
  const bytes = Array.isArray(value) ? Buffer.concat(value) : Buffer.from(value);
  return Buffer.concat([varint(tag * 8 + 2), varint(bytes.length), bytes]);
}

export const packed = (tag: number, values: number[]): Buffer => field(tag, values.map(varint));

export const packedDeltas = (tag: number, values: number[]): Buffer =>
  packed(
    tag,
    values.map((value, index) => zigzag(value - (values[index - 1] ?? 0))),
  );
