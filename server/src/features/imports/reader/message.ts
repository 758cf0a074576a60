/** A sentence still to be translated. `labelKey` names the field that fills its `{{label}}`. */
export interface Message {
  key: string;
  labelKey?: string;
  params?: Record<string, string | number>;
}

export function message(name: string, params?: Message['params']): Message {
  return { key: `imports.${name}`, params };
}

/** Shortens a cell's text for quoting in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 130)];
  // PostgreSQL stores no half of a surrogate pair.
  return (characters.length > 60 ? `${characters.slice(0, 60).join('')}…` : text).replace(
    /\p{Surrogate}/gu,
    '\uFFFD',
  );
}

/** Thrown when no row of a file can be read. */
export class UnreadableFile extends Error {
  readonly reason: Message;

  constructor(name: string, params?: Message['params']) {
    super(name);
    this.reason = message(`file.${name}`, params);
  }
}
