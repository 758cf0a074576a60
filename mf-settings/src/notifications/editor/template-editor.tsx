import type { Channel } from '@kerbside/domain/notifications/message-states';
import { MAX_NAME_LENGTH } from '@kerbside/domain/notifications/template';
import { Box, hairline, SwitchField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useState } from 'react';
import { usePausedValues } from '../../documents/preview-layout';
import { usePreviewNotificationQuery } from '../../generated/endpoints';
import { SendingNotices } from '../sending-notices';
import { channelsOf } from '../templates/describe-template';
import { EmailSection, SmsSection } from './channel-sections';
import { PreviewPane } from './preview-pane';
import { FilterSection, TriggerSection, WindowSection } from './rule-sections';
import { type TemplateValues, toTemplate } from './template-values';
import { useTemplateWording } from './use-template-wording';

const always = () => true;

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 6fr) minmax(0, 5fr)' },
  alignItems: 'start',
  columnGap: 5,
} as const;

/** A template's fields, beside what they would send for a real job. */
export function TemplateEditor() {
  const { field } = useTemplateWording();
  const template = toTemplate(useFormikContext<TemplateValues>().values);
  const [channel, setChannel] = useState<Channel>(template.email_field ? 'email' : 'sms');
  const [doNumber, setDoNumber] = useState('');
  const trial = { template: toTemplate(usePausedValues<TemplateValues>(always)), do_number: doNumber };
  const preview = usePreviewNotificationQuery({ body: { data: trial } }, { refetchOnMountOrArgChange: true });

  return (
    <Box sx={columns}>
      <Box sx={{ '& > * + *': { borderTop: hairline } }}>
        <Box sx={{ display: 'grid', gap: 2, pt: 1, pb: 3 }}>
          <SendingNotices channels={channelsOf(template)} hasLinks />
          <TextField
            {...field('name')}
            required
            autoComplete="off"
            inputProps={{ maxLength: MAX_NAME_LENGTH }}
          />
          <SwitchField {...field('enabled')} />
          <SwitchField {...field('tracking_link')} />
        </Box>
        <TriggerSection />
        <Box onFocus={() => setChannel('email')}>
          <EmailSection />
        </Box>
        <Box onFocus={() => setChannel('sms')}>
          <SmsSection filledIn={preview.error ? '' : preview.data?.data.sms.text} />
        </Box>
        <FilterSection />
        <WindowSection />
      </Box>
      <PreviewPane
        preview={preview}
        template={template}
        channel={channel}
        onChannel={setChannel}
        doNumber={doNumber}
        onDoNumber={setDoNumber}
      />
    </Box>
  );
}
