// Backups made by the engine outside the page, and the page's own export and import.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { officer } from '../../../src/computer/officer.ts';
import { shooterViewOf } from '../../../src/computer/shooter-view.ts';
import { commitTo } from '../../../src/fleet/commitment.ts';
import {
  applyTurn,
  initialFleet,
  makeFire,
  makeReport,
  moveFleet,
} from '../../../src/fleet/fleet.ts';
import { newGame, outcomeOf } from '../../../src/game/game.ts';
import { reduce } from '../../../src/game/reduce.ts';
import { randomLayout } from '../../../src/rules/random-layout.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { CLASSIC } from '../../../src/rules/rule-sets.ts';
import { button } from './player.ts';

const DAY = 86_400_000;
/** Choosing shots is the slow part, so games repeat their shots after this many. */
const DISTINCT_GAMES = 100;
const shotsByGame = new Map();

/** A whole game against the computer, as a backup holds it. Fleets move east as soon as they may. */
export function savedGame(number, { rules = CLASSIC, level = 'Officer' } = {}) {
  const random = seededRandom([number % DISTINCT_GAMES]);
  const key = JSON.stringify([number % DISTINCT_GAMES, rules]);
  const shots = shotsByGame.get(key) ?? shotsByGame.set(key, []).get(key);
  const header = {
    format: 1,
    id: number.toString(16).padStart(32, '0'),
    rules,
    names: ['You', level],
    starter: 0,
  };
  const secrets = [0, 1].map((side) => ({
    layout: randomLayout(rules, random),
    salt: String(side).repeat(64),
  }));
  let [game, fleets] = [
    newGame(header),
    secrets.map((secret, side) => initialFleet(header, side, secret)),
  ];
  const rows = [];
  const add = (entry, more) => {
    rows.push({ entry, ...more });
    game = reduce(game, entry).value;
    if (entry.type === 'fire' || entry.type === 'report')
      fleets = fleets.map((fleet) => applyTurn(fleet, entry));
  };
  secrets.forEach((secret, side) => add(commitTo(header, side, secret), { secret }));
  while (!outcomeOf(game)) {
    const { shooter } = game;
    const fleetMove = moveFleet(fleets[shooter], 'E').ok ? 'E' : 'hold';
    add(
      makeFire(
        fleets[shooter],
        { cells: (shots[rows.length] ??= officer(shooterViewOf(game), random)) },
        fleetMove,
      ),
    );
    add(makeReport(fleets[1 - shooter]));
  }
  secrets.forEach((secret, side) => add({ type: 'end', side, secret, resignedAt: null }));
  const players = [{ kind: 'person' }, { kind: 'computer', level }];
  return { playedAt: Date.UTC(2021, 0, 1) + number * DAY, header, players, lines: rows };
}

/** A game that the other side resigned before the first shot. */
export function resignedGame(number) {
  const game = savedGame(number);
  const commitments = game.lines.slice(0, 2);
  const end = (side, resignedAt) => ({
    entry: { type: 'end', side, secret: commitments[side].secret, resignedAt },
  });
  return { ...game, lines: [...commitments, end(1, 0), end(0, null)] };
}

export const backupOf = (games, settings = {}) =>
  JSON.stringify({ app: 'battleship-pwa', format: 1, settings, games });

/** From the settings screen. `file` is a path, or the content. Resolves to what the screen says. */
export async function importFile(page, file, timeout) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ]);
  const said = page.locator('bs-backup [role] > span');
  const before = await said.elementHandles();
  await chooser.setFiles(
    file.path ?? { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(file) },
  );
  for (const old of before) await old.waitForElementState('hidden');
  await expect(said).toHaveCount(1, { timeout });
  return (await said.textContent()).trim();
}

export async function exportFile(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
