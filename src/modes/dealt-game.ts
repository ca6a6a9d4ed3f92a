import { Match } from '../match/match.ts';
import type { ComputerPlayer } from '../match/players.ts';
import type { GameStore } from '../match/store.ts';
import type { Deal } from '../missions/deal.ts';
import { givenTurns } from '../missions/given-turns.ts';
import { newSave } from './driver.ts';
import { UNNAMED_PLAYER } from './modes.ts';

/** Stores the game of a mission or a Daily, with its given rounds played, and resolves to its id. */
export async function createDealtGame(
  store: GameStore,
  { rules, layouts, given }: Deal,
  opponent: ComputerPlayer,
): Promise<string> {
  const names = [UNNAMED_PLAYER, opponent.level] as const;
  const { header, players, rows } = newSave({ rules, names, opponent, layouts });
  const [own, enemy] = rows.map(({ secret }) => secret);
  const turns = own && enemy ? givenTurns(header, [own, enemy], given) : [];
  await Match.create(store, header, players, [...rows, ...turns.map((entry) => ({ entry }))]);
  return header.id;
}
