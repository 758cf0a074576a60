import { createContext, use, useSyncExternalStore } from 'react';
import type { Phone, PhoneState } from './phone';

export const PhoneContext = createContext<Phone | null>(null);

export function usePhone(): Phone {
  const phone = use(PhoneContext);
  if (!phone) throw new Error('usePhone needs a PhoneContext');
  return phone;
}

export function usePhoneState(): PhoneState {
  const { subscribe, getState } = usePhone();
  return useSyncExternalStore(subscribe, getState);
}
