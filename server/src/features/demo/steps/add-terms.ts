import { saveSettings } from '../../../platform/settings/settings';
import { pdfSettings } from '../../documents/document-settings';
import type { DemoStep } from './demo-step';

export const addTerms: DemoStep = async ({ at, now, owner }) => {
  await at(now, (tx) =>
    saveSettings(tx, owner, pdfSettings, {
      delivery_terms:
        'The signature confirms that the goods listed arrived in good condition, except as noted above. Please report hidden damage within 48 hours.',
      collection_terms:
        'The signature confirms that the goods listed were handed over, packed for transport.',
    }),
  );
};
