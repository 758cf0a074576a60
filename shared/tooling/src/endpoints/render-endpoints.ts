import { generateEndpoints } from '@rtk-query/codegen-openapi';

/** A package's `endpoints.json`: operation ids, each with the cache tags that it provides or invalidates. */
interface EndpointList {
  queries?: Record<string, string[]>;
  mutations?: Record<string, string[]>;
}

const capitalise = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** The TypeScript module of one package's endpoints, types and hooks. */
export async function renderEndpoints(
  packageName: string,
  { queries = {}, mutations = {} }: EndpointList,
  schemaFile: string,
): Promise<string> {
  const ids = [...Object.keys(queries), ...Object.keys(mutations)];
  const generated = await generateEndpoints({
    schemaFile,
    apiFile: '@kerbside/api',
    exportName: 'packageApi',
    filterEndpoints: (name) => ids.includes(name),
    encodePathParams: true,
    useUnknown: true,
    endpointOverrides: [
      ...Object.entries(queries).map(([pattern, providesTags]) => ({
        pattern,
        type: 'query' as const,
        providesTags,
      })),
      ...Object.entries(mutations).map(([pattern, invalidatesTags]) => ({
        pattern,
        type: 'mutation' as const,
        invalidatesTags,
      })),
    ],
  });
  const source = generated ?? '';

  const unknown = ids.filter((id) => !source.includes(` ${id}: build.`));
  if (unknown.length > 0) throw new Error(`The OpenAPI document has no operation ${unknown.join(', ')}`);

  // Remotes of different ages share one API slice, so each keeps its endpoints under its own prefix.
  const prefix = packageName.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  const prefixed = (id: string) => prefix + capitalise(id);
  const tags = Object.values({ ...queries, ...mutations }).flatMap((list) =>
    list.map((tag) => tag.split(':')[0]),
  );
  const hook = (id: string, lazy: string, kind: string) =>
    `export const use${lazy}${capitalise(id)}${kind} = endpoints.${id}.use${lazy}${kind};`;

  return [
    '// Generated from the OpenAPI document and endpoints.json by `npm run generate`. Do not edit.',
    source
      .replace('import { api }', 'import { apiWithTags, provideTags }')
      .replace('api.injectEndpoints', `apiWithTags(${JSON.stringify([...new Set(tags)])}).injectEndpoints`)
      .replace(/(\w+): build\./g, (_, id: string) => `${prefixed(id)}: build.`)
      .replace(/providesTags: (\[[^\]]*\])/g, 'providesTags: provideTags($1)')
      .replace('overrideExisting: false', 'overrideExisting: "throw"'),
    'export const endpoints = {',
    ...ids.map((id) => `  ${id}: injectedRtkApi.endpoints.${prefixed(id)},`),
    '};',
    ...Object.keys(queries).flatMap((id) => [hook(id, '', 'Query'), hook(id, 'Lazy', 'Query')]),
    ...Object.keys(mutations).map((id) => hook(id, '', 'Mutation')),
    '',
  ].join('\n');
}
