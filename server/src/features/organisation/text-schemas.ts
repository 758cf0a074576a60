import { z } from 'zod';
import { message } from '../../platform/messages';

// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const CONTROL_CHARACTER = /[^\P{Cc}\n\r\t]|\p{Surrogate}/u;

export const textSchema = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine((text) => !CONTROL_CHARACTER.test(text), { error: () => message('organisation.notPlainText') });

/** One line that cannot be blank. */
export const lineSchema = (maxLength: number) =>
  textSchema(maxLength)
    .min(1)
    .overwrite((text) => text.replace(/\s+/g, ' '));

/** Blank clears it. */
export const optionalTextSchema = (maxLength: number) =>
  textSchema(maxLength)
    .nullable()
    .overwrite((text) => text || null);
