import { apiUrl } from '@kerbside/api';
import { API_REFERENCE_PATH } from '@kerbside/domain/public-api/reference-path';
import { useCallback, useEffect, useState } from 'react';

export interface Operation {
  method: string;
  path: string;
  tag: string;
  summary: string;
  operationId: string;
}

interface PublicDocument {
  tags: { name: string }[];
  paths: Record<string, Record<string, { tags: string[]; summary: string; operationId: string }>>;
}

async function readOperations(): Promise<Operation[]> {
  const reply = await fetch(apiUrl(`${API_REFERENCE_PATH}/json`));
  if (!reply.ok) throw new Error(reply.statusText);
  const { tags, paths }: PublicDocument = await reply.json();
  const all = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([
        method,
        {
          tags: [tag = ''],
          summary,
          operationId,
        },
      ]) => ({
        method: method.toUpperCase(),
        path,
        tag,
        summary,
        operationId,
      }),
    ),
  );
  return tags.flatMap(({ name }) => all.filter(({ tag }) => tag === name));
}

/** The server's own list of its public routes, in the shape of a query. It is no endpoint of the API. */
export function useOperations() {
  const [state, setState] = useState<{ data?: { data: Operation[] }; error?: unknown }>({});
  const refetch = useCallback(() => {
    readOperations().then(
      (data) => setState({ data: { data } }),
      (error) => setState({ error }),
    );
  }, []);
  useEffect(refetch, [refetch]);
  return { ...state, refetch };
}
