import type { RemoteManifest } from '@kerbside/domain/remotes/feature-manifest';
import { type ComponentType, createContext } from 'react';
import type { SlotData, SlotName } from '../slots/slot-data';

export interface SlotFillProps {
  remote: RemoteManifest;
  slot: SlotName;
  /** Which of the remote's fills of this slot. */
  index: number;
  data: SlotData[SlotName];
}

/** What the shell tells links and slots about the installed remotes. */
export interface Remotes {
  remotes: RemoteManifest[];
  /** The paths that the shell serves itself. */
  shellPaths: string[];
  /** Loads and shows one remote's fill, and contains its failure. */
  SlotFill: ComponentType<SlotFillProps>;
}

/** Only the shell provides this. Without it, links hide and slots stay empty. */
export const RemotesContext = createContext<Remotes>({ remotes: [], shellPaths: [], SlotFill: () => null });
