import { type Load, type TimeWindow, UNREACHABLE } from './problem';
import { ProblemError } from './problem-error';

const MAX_AMOUNT = 1e9;

export function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks on the fields of one item. Each passes a field that is left out, unless told to require it. */
export class ItemCheck {
  constructor(private readonly item: string) {}

  fail(fault: string): never {
    throw new ProblemError(this.item, fault);
  }

  required(field: string, value: unknown): void {
    if (value === undefined) this.fail(`${field} is missing`);
  }

  number(field: string, value: number | undefined, least: number, most: number): void {
    if (value === undefined) return;
    if (typeof value !== 'number' || !(value >= least && value <= most)) {
      this.fail(`${field} must be a number from ${least} to ${most}, not ${String(value)}`);
    }
  }

  whole(field: string, value: number | undefined, most = UNREACHABLE - 1, least = 0): void {
    if (value === undefined) return;
    if (!Number.isInteger(value) || value < least || value > most) {
      this.fail(`${field} must be a whole number from ${least} to ${most}, not ${String(value)}`);
    }
  }

  record(field: string, value: unknown): void {
    if (value !== undefined && !isRecord(value)) this.fail(`${field} must be an object`);
  }

  oneOf(field: string, value: unknown, choices: readonly unknown[]): void {
    if (value !== undefined && !choices.includes(value)) {
      this.fail(`${field} must be ${choices.join(' or ')}, not ${String(value)}`);
    }
  }

  text(field: string, value: string | undefined): void {
    if (value !== undefined && typeof value !== 'string') this.fail(`${field} must be text`);
  }

  texts(field: string, values: readonly string[] | undefined): void {
    if (values === undefined) return;
    if (!Array.isArray(values) || values.some((value) => typeof value !== 'string')) {
      this.fail(`${field} must be a list of texts`);
    }
  }

  window(field: string, window: TimeWindow | undefined): void {
    if (window === undefined) return;
    this.record(field, window);
    for (const end of ['fromSeconds', 'toSeconds'] as const) {
      this.required(`${field}.${end}`, window[end]);
      this.whole(`${field}.${end}`, window[end]);
    }
    if (window.toSeconds < window.fromSeconds) {
      this.fail(`${field} ends (${window.toSeconds}) before it starts (${window.fromSeconds})`);
    }
  }

  load(field: string, load: Load | undefined): void {
    this.record(field, load);
    for (const [dimension, amount] of Object.entries(load ?? {})) {
      this.number(`${field}.${dimension}`, amount, 0, MAX_AMOUNT);
    }
  }
}
