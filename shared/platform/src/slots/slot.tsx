import { useContext } from 'react';
import { RemotesContext } from '../feature/remotes-context';
import { checkAccess } from '../session/access';
import { useProfile } from '../session/profile';
import type { SlotData, SlotName } from './slot-data';

/** Shows what other remotes put here, for a user who may use it. Their code loads only now. */
export function Slot<Name extends SlotName>({ name, data }: { name: Name; data: SlotData[Name] }) {
  const { remotes, SlotFill } = useContext(RemotesContext);
  const profile = useProfile();
  return remotes.flatMap((remote) =>
    [...remote.slots.filter(({ slot }) => slot === name).entries()]
      .filter(([, fill]) => checkAccess(profile, fill) === 'allowed')
      .map(([index]) => (
        <SlotFill key={`${remote.name} ${index}`} remote={remote} slot={name} index={index} data={data} />
      )),
  );
}
