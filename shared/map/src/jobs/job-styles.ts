import { STATUS_GROUPS, type StatusGroup } from '@kerbside/domain/jobs/job-status';
import { type ColorTokens, statusGroupLooks } from '@kerbside/ui';
import Style from 'ol/style/Style.js';
import { label, MARKER_FONT, shorten } from '../markers/label';
import { drawDisc, drawLines, type Pen, sprite } from '../markers/sprite';
import type { JobMarker } from './job-features';

/** Colour alone never tells a status. */
const GLYPHS: Record<StatusGroup, string> = {
  unassigned: 'M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  assigned: 'M-1.2-2a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0M-3 3.6a3.4 3 0 0 1 6 0',
  under_way: 'M-3.8-.2L3-3L.2 3.8L-.6.6Z',
  completed: 'M-3.5 0l2.5 2.7l4.5-5',
  completed_partial: 'M0-3.5a3.5 3.5 0 0 1 0 7Z',
  failed: 'M-2.7-2.7l5.4 5.4M2.7-2.7l-5.4 5.4',
  stopped: 'M-1.8-3v6M1.8-3v6',
};
const MOST_CACHED_STYLES = 2000;

function drawJob(pen: Pen, group: StatusGroup, colors: ColorTokens): void {
  drawDisc(pen, 9.5, colors.surface);
  drawDisc(pen, 8, colors.status[statusGroupLooks[group].tone].text);
  drawLines(pen, GLYPHS[group], colors.surface, 1.75);
}

const clusterRadius = (total: number) => 10 + 2 * String(total).length;

/** The count, inside a ring that each status shares in proportion. */
function clusterSprite(counts: number[], total: number, colors: ColorTokens) {
  const radius = clusterRadius(total);
  return sprite(2 * radius + 8, (pen) => {
    drawDisc(pen, radius + 3, colors.surface);
    Object.assign(pen, { lineCap: 'butt', lineWidth: 3.5 });
    let angle = -Math.PI / 2;
    STATUS_GROUPS.forEach((group, index) => {
      const start = angle;
      angle += (2 * Math.PI * (counts[index] ?? 0)) / total;
      pen.beginPath();
      pen.arc(0, 0, radius, start, angle);
      pen.strokeStyle = colors.status[statusGroupLooks[group].tone].text;
      pen.stroke();
    });
    Object.assign(pen, { font: MARKER_FONT, fillStyle: colors.text, textAlign: 'center' });
    pen.fillText(String(total), 0, 4);
  });
}

/** Styles a lone job or a cluster. Those that look alike share one picture. */
export function createJobStyler(
  colors: ColorTokens,
): (jobs: JobMarker[], pickedIds?: ReadonlySet<string>) => Style[] {
  const cache = new Map<string, Style>();
  function markerStyle(jobs: JobMarker[]): Style {
    const counts = STATUS_GROUPS.map((group) => jobs.filter((job) => job.group === group).length);
    const cached = cache.get(counts.join());
    if (cached) return cached;
    const [first] = jobs;
    const image =
      first && jobs.length === 1
        ? sprite(20, (pen) => drawJob(pen, first.group, colors))
        : clusterSprite(counts, jobs.length, colors);
    const style = new Style({ image });
    if (cache.size >= MOST_CACHED_STYLES) cache.clear();
    cache.set(counts.join(), style);
    return style;
  }

  const halos = new Map<string, Style>();
  /** Solid when every job is picked, and faint when only some are. */
  function haloStyle(total: number, isWhole: boolean): Style {
    const radius = (total === 1 ? 9.5 : clusterRadius(total) + 3) + 4;
    const key = `${radius} ${isWhole}`;
    const draw = (pen: Pen) => drawDisc(pen, radius, colors.accent + (isWhole ? '' : '66'));
    const halo = halos.get(key) ?? new Style({ image: sprite(2 * radius + 1, draw) });
    halos.set(key, halo);
    return halo;
  }

  return (jobs, pickedIds) => {
    const picked = pickedIds?.size ? jobs.filter(({ id }) => pickedIds.has(id)).length : 0;
    return picked > 0
      ? [haloStyle(jobs.length, picked === jobs.length), markerStyle(jobs)]
      : [markerStyle(jobs)];
  };
}

export function highlightStyle(job: JobMarker, isSelected: boolean, colors: ColorTokens): Style {
  const image = sprite(32, (pen) => {
    if (isSelected) drawDisc(pen, 15.5, colors.accent);
    pen.scale(1.35, 1.35);
    drawJob(pen, job.group, colors);
  });
  return new Style({ image, text: label(shorten(job.label), colors, { offsetY: -28 }) });
}
