import { Alert, Box } from '@kerbside/ui';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loadScript } from './load-script';

declare const grecaptcha: {
  ready(callback: () => void): void;
  render(
    parent: HTMLElement,
    options: { sitekey: string; callback(answer: string): void; 'expired-callback'(): void },
  ): void;
};

interface RecaptchaProps {
  siteKey: string;
  /** Empty when the answer has lapsed. */
  onAnswer(answer: string): void;
}

/** The "I'm not a robot" box. An answer is good once, so give it a new `key` after each try. */
export function Recaptcha({ siteKey, onAnswer }: RecaptchaProps) {
  const { t } = useTranslation('shell');
  const holder = useRef<HTMLElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const box = document.createElement('div');
    holder.current?.append(box);
    const options = { sitekey: siteKey, callback: onAnswer, 'expired-callback': () => onAnswer('') };
    loadScript('https://www.google.com/recaptcha/api.js?render=explicit')
      .then(() => grecaptcha.ready(() => box.isConnected && grecaptcha.render(box, options)))
      .catch(() => setFailed(true));
    return () => box.remove();
  }, [siteKey, onAnswer]);

  if (hasFailed) return <Alert severity="warning">{t('register.noRecaptcha')}</Alert>;
  return <Box ref={holder} sx={{ minHeight: 78, colorScheme: 'light' }} />;
}
