import { SORTABLE_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { useJobSettings, useUrlState } from '@kerbside/platform';

export const isSortable = (field: string) => SORTABLE_JOB_FIELDS.some((name) => name === field);

const fieldOf = (key: string) => key.replace(/^-/, '');

/** The sort in the address, or else the organisation's own, newest day first where there are several. */
export function useJobSort(spansDates: boolean) {
  const { read, change } = useUrlState<'sort'>();
  const withinDay = useJobSettings().table_sort ?? 'do_number';
  const standard = spansDates ? '-date' : withinDay;
  const asked = read('sort') ?? '';
  const sort = isSortable(fieldOf(asked)) ? asked : standard;
  const [leading = ''] = sort.split(',');

  return {
    sort,
    /** The key that the header marks. */
    leading,
    // A third click goes back to the standard sort, unless that is what is showing: then it turns round.
    change: (next: string) => change({ sort: next || (sort === standard ? fieldOf(leading) : null) }),
  };
}

export type JobSort = ReturnType<typeof useJobSort>;
