import { type ChecklistItem, isQuestion } from '@kerbside/domain/vehicle-checks/checklist';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import type { SheetColumn, SheetLayout, SheetRow } from '../../../platform/spreadsheet/sheet-layout';
import type { CheckDetail } from '../submissions/schemas';

type Answer = CheckDetail['answers'][number];
type Column<Source> = SheetColumn & { read(source: Source): unknown };

/** Different items in one sheet, which has up to four columns for each. */
const MAX_ITEMS = 500;

export const wordResult = (result: Answer['result']) =>
  result && domainText(`domain:checks.results.${result}`);
export const wordReview = ({ review_status: status }: CheckDetail) =>
  status && domainText(`domain:checks.reviews.${status}`);

function checkColumns(): Column<CheckDetail>[] {
  const column = (name: string, type: SheetColumn['type'], read: Column<CheckDetail>['read']) => ({
    ...{ type, read },
    header: domainText(`vehicleChecks.columns.${name}`),
  });
  return [
    column('checklist', 'text', (check) => check.checklist_name),
    column('vehicle', 'text', (check) => check.vehicle_name),
    column('date', 'date', (check) => check.date),
    column('submitted', 'instant', (check) => check.submitted_at),
    column('stage', 'text', (check) => domainText(`domain:checks.stages.${check.stage}`)),
    column('result', 'text', (check) => wordResult(check.result)),
    column('failed', 'long_text', (check) => check.failed_items),
    column('completed', 'integer', (check) => check.completed_count),
    column('items', 'integer', (check) => check.item_count),
    column('review', 'text', wordReview),
    column('reviewer', 'text', (check) => check.reviewer_name),
    column('reviewerEmail', 'text', (check) => check.reviewer_email),
    column('reviewed', 'instant', (check) => check.reviewed_at),
    column('reviewNote', 'long_text', (check) => check.review_note),
  ];
}

function itemColumns({ type, label, unit }: ChecklistItem): Column<Answer>[] {
  const header = unit ? `${label} (${unit})` : label;
  const part = (name: 'result' | 'note' | 'photos', read: Column<Answer>['read']) => ({
    header: message(`vehicleChecks.itemColumns.${name}`, { label }),
    read,
  });
  const result = (answer: Answer) => wordResult(answer.result);
  const answers: Record<ChecklistItem['type'], Column<Answer>[]> = {
    pass_fail: [{ header, read: result }],
    numeric: [
      { header, type: 'decimal', read: (answer) => answer.result && answer.value },
      part('result', result),
    ],
    multiple_choice: [{ header, read: ({ value }) => value }, part('result', result)],
    text: [{ header, type: 'long_text', read: ({ value }) => value }],
    section: [],
  };
  return [
    ...answers[type],
    part('note', ({ note }) => note),
    part('photos', ({ photos }) =>
      photos.map(({ url }) => url ?? message('vehicleChecks.photoWaiting')).join(' '),
    ),
  ];
}

/** An item that was reworded gets columns of its own: its old answers were to another question. */
const keyOf = ({ id, type, label, unit }: ChecklistItem) => JSON.stringify([id, type, label, unit]);

/** A row for each check, with columns for the items of every version, the newest version's first. */
export async function planSheet(tx: TenantTransaction, { organisation }: Actor, versionIds: string[]) {
  const versions = await tx.db
    .selectFrom('checklist_versions')
    .select(['name', 'items'])
    .where('id', '=', anyOf(versionIds))
    .orderBy('id', 'desc')
    .execute();
  const items = new Map(
    versions.flatMap(({ items }) => items.filter(isQuestion)).map((item) => [keyOf(item), item]),
  );
  if (items.size > MAX_ITEMS)
    throw new ApiError('invalid_data', message('vehicleChecks.tooManyItems', { limit: MAX_ITEMS }));

  const ofCheck = checkColumns();
  const ofItems = [...items].flatMap(([key, item]) =>
    itemColumns(item).map((column) => ({ ...column, key })),
  );
  const layout: SheetLayout = {
    name: message('vehicleChecks.fileName'),
    columns: [...ofCheck, ...ofItems],
    dateFormat: organisation.dateFormat,
    timeZone: organisation.timeZone,
  };

  function rowOf(check: CheckDetail): SheetRow {
    const answers = new Map(check.answers.map((answer) => [keyOf(answer.item), answer]));
    return [
      ...ofCheck.map(({ read }) => read(check)),
      ...ofItems.map(({ key, read }) => {
        const answer = answers.get(key);
        return answer && read(answer);
      }),
    ];
  }
  return { checklistName: versions[0]?.name, layout, rowOf };
}
