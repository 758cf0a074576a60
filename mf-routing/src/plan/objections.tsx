import { toApiError } from '@kerbside/api';
import { Alert } from '@kerbside/ui';
import { useState } from 'react';

/**
 * What the server wants the dispatcher to hear before it goes ahead. They may overrule it only for the very request
 * that it objected to.
 */
export function useObjections() {
  const [raised, setRaised] = useState<{ request: string; messages: string[] }>();
  return {
    to: (request: unknown): string[] => (raised?.request === JSON.stringify(request) ? raised.messages : []),
    /** False for any other refusal. */
    note(request: unknown, error: unknown): boolean {
      const messages = toApiError(error).errors.flatMap(({ field, message }) =>
        field === 'force' ? message : [],
      );
      setRaised({ request: JSON.stringify(request), messages });
      return messages.length > 0;
    },
  };
}

export function Objections({ messages }: { messages: readonly string[] }) {
  return messages.map((message) => (
    <Alert key={message} severity="warning">
      {message}
    </Alert>
  ));
}
