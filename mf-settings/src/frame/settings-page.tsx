import { errorMessage } from '@kerbside/platform';
import { Box, FailedState, LoadingState, PageHeader, pageGutter } from '@kerbside/ui';
import type { ReactNode } from 'react';

/** The part of a page that scrolls under its heading. */
export function Scrolling({ maxWidth = 960, children }: { maxWidth?: number; children: ReactNode }) {
  return (
    <Box sx={{ flex: 1, overflowY: 'auto', position: 'relative', px: pageGutter }}>
      <Box sx={{ maxWidth }}>{children}</Box>
    </Box>
  );
}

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
      <Scrolling>{children}</Scrolling>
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
