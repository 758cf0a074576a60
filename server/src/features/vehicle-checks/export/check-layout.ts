import { wordRange, wordValue } from '@kerbside/domain/vehicle-checks/word-answers';
import { domainText, message } from '../../../platform/messages';
import type { Block, Color, Section } from '../../../platform/pdf/blocks';
import { present, stack } from '../../../platform/pdf/build-blocks';
import {
  aside,
  body,
  factRows,
  keyFacts,
  letter,
  titled,
  titleGap,
} from '../../documents/layouts/page-parts';
import { PHOTO_GRIDS, photoRows } from '../../documents/layouts/pod-layout';
import type { Paperwork } from '../../documents/paperwork';
import type { Picture, Sender } from '../../documents/printed-job';
import type { CheckDetail } from '../submissions/schemas';
import { wordResult, wordReview } from './check-sheet';

export type PrintedAnswer = CheckDetail['answers'][number] & { pictures: Picture[] };

const RESULT_COLORS = { pass: 'good', fail: 'alert' } satisfies Record<string, Color>;

function answerTable(title: string, answers: PrintedAnswer[]): Block | false {
  const heads = (['item', 'answer', 'result', 'note'] as const).map((name) =>
    aside(message(`vehicleChecks.columns.${name}`)),
  );
  const rows = answers.map(({ item, section, value, result, note }) => {
    const range = wordRange(domainText, item);
    return [
      body(present([section, item.label]).join(': ')),
      stack([body(wordValue(item, value)), range && aside(range)]),
      result
        ? body(wordResult(result) ?? '', { color: RESULT_COLORS[result], bold: result === 'fail' })
        : aside(domainText('domain:checks.unanswered')),
      body(note),
    ];
  });
  const columns = [{ share: 3 }, { share: 2 }, { width: 70 }, { share: 3 }];
  return answers.length > 0 && titled(title, titleGap, { type: 'table', columns, head: heads, rows });
}

const photosOf = (answers: PrintedAnswer[], size: keyof typeof PHOTO_GRIDS) =>
  answers.map(
    ({ item: { label }, pictures }) =>
      pictures.length > 0 &&
      titled(
        message('vehicleChecks.itemColumns.photos', { label }),
        titleGap,
        photoRows(pictures, PHOTO_GRIDS[size]),
      ),
  );

/** A check on the organisation's paper, with what failed first. */
export function checkLayout(
  paper: Paperwork,
  sender: Sender,
  check: CheckDetail,
  answers: PrintedAnswer[],
): Section {
  const failed = answers.filter(({ result }) => result === 'fail');
  const others = answers.filter(({ result }) => result !== 'fail');
  const reviewed = check.reviewed_at
    ? factRows([
        [message('vehicleChecks.columns.reviewer'), `${check.reviewer_name} (${check.reviewer_email})`],
        [message('vehicleChecks.columns.reviewed'), paper.dateTime(check.reviewed_at)],
        [message('vehicleChecks.columns.reviewNote'), check.review_note],
      ])
    : [];
  const subtitle = `${check.vehicle_name} · ${domainText(`domain:checks.stages.${check.stage}`)}`;

  return letter(paper, { sender, title: check.checklist_name, subtitle }, [
    keyFacts([
      [message('vehicleChecks.columns.result'), wordResult(check.result), RESULT_COLORS[check.result]],
      [message('vehicleChecks.columns.submitted'), paper.dateTime(check.submitted_at)],
      [message('vehicleChecks.columns.completed'), `${check.completed_count} / ${check.item_count}`],
      [message('vehicleChecks.columns.review'), wordReview(check)],
    ]),
    !check.is_complete && body(domainText('domain:checks.incomplete'), { color: 'alert' }),
    reviewed.length > 0 && stack(reviewed),
    answerTable(message('vehicleChecks.columns.failed'), failed),
    ...photosOf(failed, 'large'),
    answerTable(
      message(failed.length > 0 ? 'vehicleChecks.otherItems' : 'vehicleChecks.columns.items'),
      others,
    ),
    ...photosOf(others, 'small'),
  ]);
}
