import type { ReactNode } from 'react';

/** One line of the palette. */
export interface Command {
  id: string;
  section: 'actions' | 'screens' | 'views' | 'vehicles' | 'jobs';
  label: string;
  /** Quieter text after the label, which is searched too. */
  detail?: string;
  icon: ReactNode;
  /** At the far end. */
  aside?: ReactNode;
  /** A path to go to, or something to do. */
  does: string | (() => void);
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Those that hold every typed word, in any case and with or without accents. The closest come first. */
export function findCommands(commands: Command[], typed: string): Command[] {
  const wanted = plain(typed);
  const words = wanted.split(/\s+/);
  const distance = ({ label }: Command) => {
    const text = plain(label);
    return [text === wanted, text.startsWith(wanted), text.includes(wanted), true].indexOf(true);
  };
  return commands
    .filter(({ label, detail = '' }) => words.every((word) => plain(`${label} ${detail}`).includes(word)))
    .sort((first, second) => distance(first) - distance(second));
}
