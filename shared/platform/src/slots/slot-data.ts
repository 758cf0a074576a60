/** Each slot, and the plain data that its fills get as props. Slots and their fields only grow. */
export interface SlotData {
  /** Actions on the jobs selected in the day view or on the map. */
  'job-selection': { date: string; jobIds: string[] };
}

export type SlotName = keyof SlotData;
