import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

export interface Sampler {
  /** Whether to give a property that is not required. */
  wants(name: string): boolean;
  /** Whether to leave a property out, even one that is required. */
  skips(name: string): boolean;
  /** A value that the name calls for, such as a real id. Undefined leaves it to the schema. */
  valueFor(name: string, schema: Schema): Promise<unknown>;
}

const first = <Item>(items: Item | Item[] | undefined) => (Array.isArray(items) ? items[0] : items);

/** The least value that a Zod schema takes, with whatever the sampler adds. */
export function sampleSchema(zodSchema: z.ZodType, sampler: Sampler): Promise<unknown> {
  const root = z.toJSONSchema(zodSchema, { io: 'input', unrepresentable: 'any' });

  async function sample(name: string, schema: Schema): Promise<unknown> {
    const inner = schema.$ref
      ? root.$defs?.[schema.$ref.split('/').at(-1) ?? '']
      : first(schema.anyOf ?? schema.oneOf ?? schema.allOf);
    if (inner) return sample(name, inner);
    const type = first(schema.type);
    if (type === 'object') {
      const values: Record<string, unknown> = {};
      for (const [key, property] of Object.entries(schema.properties ?? {}))
        if ((schema.required?.includes(key) || sampler.wants(key)) && !sampler.skips(key))
          values[key] = await sample(key, Object(property));
      return values;
    }
    if (type === 'array') {
      const items: unknown[] = [];
      while (items.length < (schema.minItems || 1)) items.push(await sample(name, Object(schema.items)));
      return items;
    }

    const value = schema.const ?? first(schema.enum) ?? (await sampler.valueFor(name, schema));
    if (value !== undefined) return value;
    if (type === 'number' || type === 'integer') return Math.max(1, schema.minimum ?? 1);
    return type === 'boolean' ? false : 'Swept';
  }
  return sample('', root);
}
