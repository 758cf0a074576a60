import { errorMessage } from '@kerbside/platform';
import { Box, FailedState, LoadingState, PageHeader, pageGutter } from '@kerbside/ui';
import type { ReactNode } from 'react';

interface SettingsPageProps {
  title: string;
  actions?: ReactNode;
  /** Under the title, across the page. */
  tabs?: ReactNode;
  children: ReactNode;
}

export function SettingsPage({ title, actions, tabs, children }: SettingsPageProps) {
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 }}>
      <PageHeader title={title} actions={actions} />
      {tabs}
      <Box sx={{ flex: 1, overflowY: 'auto', position: 'relative', px: pageGutter }}>
        <Box sx={{ maxWidth: 960 }}>{children}</Box>
      </Box>
    </Box>
  );
}

interface LoadedProps<Data> {
  query: { data?: { data: Data }; error?: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** A query's data, or the state that stands in for it. */
export function Loaded<Data>({ query: { data: reply, error, refetch }, children }: LoadedProps<Data>) {
  if (reply) return children(reply.data);
  return error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />;
}
