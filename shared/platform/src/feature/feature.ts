import type { ComponentType } from 'react';
import type { TranslationLoaders } from '../i18n/translations';
import type { Access } from '../session/access';
import type { SlotData, SlotName } from '../slots/slot-data';

/** A screen that the remote owns. */
export interface FeatureRoute extends Access {
  /** A React Router pattern. Two remotes cannot own the same one. */
  path: string;
  /** A key in the remote's `locales/`, for the breadcrumb and the page title. */
  title: string;
  /** The id of the menu entry that it sits under. */
  menu?: string;
  /** Shown to anyone, outside the sign-in guard and the dashboard's frame. */
  isPublic?: boolean;
  /** Routes that load the same component keep it mounted as the user moves between them. */
  load(): Promise<ComponentType>;
}

/** An entry in the navigation. Without the permission it is hidden; without the plan feature it is marked. */
export interface FeatureMenuEntry extends Access {
  id: string;
  /** A key in the remote's `locales/`. */
  label: string;
  /** A path, in which `{today}` stands for the organisation's date. Without it, the first child's. */
  to?: string;
  /** The id of a top-level entry, of any remote, to be listed under. It stands alone if there is none. */
  parent?: string;
  /** A lucide icon, which the build turns into data. */
  icon: ComponentType;
  /** Entries of all remotes are sorted by this; Home is 0. */
  order: number;
}

/** What the remote shows in another package's `<Slot>`. */
export type FeatureSlotFill = {
  [Name in SlotName]: Access & { slot: Name; load(): Promise<ComponentType<SlotData[Name]>> };
}[SlotName];

/** Everything that a remote offers. Its build writes the data in here to `feature.json`. */
export interface Feature {
  routes: FeatureRoute[];
  menu?: FeatureMenuEntry[];
  slots?: FeatureSlotFill[];
  /** Loaded before the first of its screens or slots is shown. */
  translations: TranslationLoaders;
}
