import type { BackupError } from '../../storage/backup-file.ts';
import type { Merged } from '../../storage/merge.ts';
import type { Imported } from '../services.ts';
import { counted } from './words.ts';

const CAUSES = {
  empty: 'That file is empty.',
  'too-large': 'That file is larger than 200 MB, the most that a backup can be.',
  unreadable: 'That file could not be read. It may have been moved.',
  foreign: 'That file is not a Battleship backup.',
  'cut-short': 'That backup is damaged: it is cut short, or is no longer valid JSON.',
  newer: 'That backup is from a newer Battleship. Update the game on this device first.',
  incomplete: 'That backup is damaged: its format, its games or its settings are missing.',
  'not-stored': 'The backup is sound, but this browser’s storage is full or refused.',
};

export function tellFault(fault: BackupError): string {
  const cause =
    fault.fault === 'game'
      ? `That backup is damaged: game ${fault.game} in it is incomplete or fails its audit.`
      : fault.fault === 'setting'
        ? `That backup is damaged: its setting “${fault.setting}” cannot be read.`
        : CAUSES[fault.fault];
  return `${cause} Nothing was changed.`;
}

export function tellImport({ games, settings, pastGames }: Imported): string {
  const tell = (
    all: readonly Merged[],
    which: Merged,
    noun: string,
    line: (count: string) => string,
  ): string | false => {
    const count = all.filter((merged) => merged === which).length;
    return count > 0 && line(counted(count, noun));
  };
  const lines = [
    tell(games, 'added', 'game', (count) => `Added ${count}.`),
    tell(games, 'extended', 'game', (count) => `Brought ${count} up to date.`),
    tell(games, 'known', 'game', (count) => `Skipped ${count} that you had already.`),
    tell(games, 'kept', 'game', (count) => `Kept your own copy of ${count} that differed.`),
    tell(settings, 'added', 'setting', (count) => `Added ${count}.`),
    tell(settings, 'kept', 'setting', (count) => `Kept your own choice in ${count} that differed.`),
    (pastGames === 'added' || pastGames === 'extended') && 'Added to the Admiral’s notes.',
  ];
  return `Imported. ${lines.filter(Boolean).join(' ') || 'There was nothing new in it.'}`;
}

export const tellExport = (games: number, unreadable: number, file: string): string =>
  `Exported ${counted(games, 'game')}, your settings and the Admiral’s notes to ${file}.` +
  (unreadable ? ` Left out ${counted(unreadable, 'save')} that could not be read.` : '');
