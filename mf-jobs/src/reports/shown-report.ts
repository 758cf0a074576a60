import type { FigureName, Figures } from '@kerbside/domain/reports/figures';
import { asShares, canBeShare } from '@kerbside/domain/reports/reports';
import type { Report } from '../generated/endpoints';
import type { Section } from './use-sections';

export interface ShownRow {
  key: string | null;
  label: string;
  figures: Figures;
}

/** What a section's chart and table both draw. */
export type ShownReport = ReturnType<typeof showReport>;

export function showReport(
  { report, by }: Section,
  { figures, rows, total }: Report,
  { asPercentages, labelOf }: { asPercentages: boolean; labelOf(name: string | null): string },
) {
  const shown = (values: Figures) => (asPercentages ? asShares(report, values, total) : values);
  return {
    report,
    by,
    figures,
    rows: rows.map(
      ({ key, name, ...row }): ShownRow => ({ key, label: labelOf(name), figures: shown(row.figures) }),
    ),
    total: shown(total),
    isShare: (figure: FigureName) => asPercentages && canBeShare(report, figure),
  };
}
