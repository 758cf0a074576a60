import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { domainText, message } from '../../platform/messages';
import type { PackedReading } from './read-in-worker';
import type { Message } from './reader/message';
import type { Refusal } from './reader/refusal';
import type { Findings, RowError } from './schemas';

const ROW_LISTS = ['unknown_jobs', 'conflicted_jobs', 'invalid_jobs'] as const;

/** An organisation's own labels, by the catalogue keys that they replace. */
export type Labels = Partial<Record<string, string>>;

function labelOf(key: string, labels: Labels): string {
  return labels[key] ?? domainText(key);
}

export function wordMessage({ key, labelKey, params }: Message, labels: Labels = {}): string {
  return domainText(key, { ...params, label: labelKey ? labelOf(labelKey, labels) : '' });
}

function wordRefusal(refusal: Refusal, labels: Labels): ListedError {
  const { list, row, doNumber, field } = refusal;
  return { list, row, do_number: doNumber, field, message: wordMessage(refusal, labels) };
}

function missingHeadersOf(reading: PackedReading, labels: Labels): string[] {
  return reading.missingHeaders.map((name) => labelOf(jobFieldLabelKey(name), labels));
}

/** What the reader found wrong with a file, in words, listing at most `limit` refusals. */
export function wordReading(reading: PackedReading, limit: number, labels: Labels = {}): Findings {
  const findings: Findings = {
    unknown_jobs: [],
    conflicted_jobs: [],
    invalid_jobs: [],
    missing_headers: missingHeadersOf(reading, labels),
    errors: reading.error ? [wordMessage(reading.error, labels)] : [],
    warnings: reading.warnings.map((warning) => wordMessage(warning, labels)),
  };
  addErrors(
    findings,
    reading.refusals.slice(0, limit + 1).map((refusal) => wordRefusal(refusal, labels)),
    limit,
  );
  return findings;
}

/** A refusal in words, with the list that it belongs in. */
export type ListedError = RowError & Pick<Refusal, 'list'>;

export function addErrors(findings: Findings, errors: ListedError[], limit: number): void {
  const listed = ROW_LISTS.reduce((sum, list) => sum + findings[list].length, 0);
  for (const { list, ...error } of errors.slice(0, limit - listed)) findings[list].push(error);
  for (const list of ROW_LISTS) findings[list].sort((a, b) => a.row - b.row);
  const unlisted = message('imports.warning.unlisted', { limit });
  if (listed + errors.length > limit && !findings.warnings.includes(unlisted))
    findings.warnings.push(unlisted);
}

/** Why a file gave no job at all; undefined when it gave some, or held nothing that needs delivering. */
export function failureOf(reading: PackedReading, labels: Labels = {}): string | undefined {
  if (reading.error) return wordMessage(reading.error, labels);
  if (reading.missingHeaders.length > 0) {
    const headers = missingHeadersOf(reading, labels).join(', ');
    const hints = (reading.outline?.columns ?? []).flatMap(({ header, suggested }) => {
      const name = reading.missingHeaders.find((missing) => missing === suggested);
      return name
        ? message('imports.file.suggestion', { header, label: labelOf(jobFieldLabelKey(name), labels) })
        : [];
    });
    return [message('imports.file.missingHeaders', { headers }), ...hints].join(' ');
  }
  const [first] = reading.refusals;
  if (!first || reading.jobCount > 0) return undefined;
  return message('imports.summary.nothingRead', { row: first.row, cause: wordMessage(first, labels) });
}

const SUMMARY_PARTS = ['read', 'created', 'updated', 'unchanged', 'deleted', 'refused', 'leftOut'] as const;

/** A sentence for each count above zero. */
export function summarise(counts: Partial<Record<(typeof SUMMARY_PARTS)[number], number>>): string {
  const sentences = SUMMARY_PARTS.flatMap((part) => {
    const count = counts[part];
    return count ? message(`imports.summary.${part}`, { count }) : [];
  });
  return sentences.join(' ');
}
