import { Box, hairline, radius } from '@kerbside/ui';
import { LookUpPage } from '../look-up/look-up-page';
import { EmbeddedContext } from '../page/embedded-context';
import type { HeightMessage } from './height-message';

function reportHeight(element: HTMLElement) {
  const resizing = new ResizeObserver(() => {
    const message: HeightMessage = { kerbsideHeight: Math.ceil(element.getBoundingClientRect().height) };
    parent.postMessage(message, '*');
  });
  resizing.observe(element);
  return () => resizing.disconnect();
}

// The frame grows to fit the page, so nothing in the page may grow to fit the frame.
const fitted = { '--map-height': '320px', overflow: 'clip', border: hairline, borderRadius: radius.dialog };

export function WidgetPage({ organisationId }: { organisationId: string }) {
  return (
    <Box ref={reportHeight} sx={fitted}>
      <EmbeddedContext value>
        <LookUpPage organisationId={organisationId} />
      </EmbeddedContext>
    </Box>
  );
}
