// Starting, resuming and ending each way to play on one device.
import { beforeEach, describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/computer/levels.ts';
import { nextActionOf, outcomeOf, torpedoesLeft } from '../../../src/game/game.ts';
import { startComputerGame } from '../../../src/modes/computer/driver.ts';
import { COMPUTER_SETUP } from '../../../src/modes/computer/settings.ts';
import { startPassAndPlay } from '../../../src/modes/pass-and-play/driver.ts';
import { PASS_AND_PLAY_PLAYERS } from '../../../src/modes/pass-and-play/settings.ts';
import { startTorpedoGame } from '../../../src/modes/torpedo/driver.ts';
import { optionsSetting } from '../../../src/modes/torpedo/settings.ts';
import { CLASSIC, CUSTOM, DEEP_WATER } from '../../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../../src/rules/ships.ts';
import { TORPEDO_DRILL, TORPEDO_HUNT } from '../../../src/rules/rule-sets.ts';
import { across } from '../support/scripted-game.ts';
import { fireAt, launch, newDevice, ownTurn, until } from './support.ts';

const ONE_SHIP = { ...CUSTOM, fleet: [shipOfLength(2)] };
/** Cells 0 and 1. */
const AT_A1 = [across('A1')];
const FIVE_ROWS = ['A1', 'C1', 'E1', 'G1', 'I1'].map(across);

const finishedGames = async (app) => (await app.history.load()).games;

let app;
beforeEach(async () => {
  newDevice();
  app = await launch();
});

describe('against the computer', () => {
  test.each(LEVELS)(
    'a game with the %s starts with both fleets placed, and is answered',
    async (level) => {
      const view = await app.open(
        await startComputerGame(app.modeServices, CLASSIC, level, FIVE_ROWS),
      );
      expect(view.mode).toEqual({ kind: 'computer', level });
      expect(view.fleet.shipStates.map(({ placement }) => placement)).toEqual(FIVE_ROWS);
      await fireAt(view, [55]);
      await ownTurn(view);
      expect(view.game.shots.map(({ side }) => side)).toEqual([0, 1]);
      expect(JSON.stringify(app.questions)).not.toContain(view.fleet.salt);
    },
  );

  test('a game left before the reply resumes, and the computer fires once', async () => {
    const id = await startComputerGame(app.modeServices, CLASSIC, 'Officer', FIVE_ROWS);
    const before = await app.open(id);
    await fireAt(before, [55]);
    before.close();

    const view = await (await launch()).open(id);
    expect(view.game.shots).toEqual(before.game.shots);
    await ownTurn(view);
    expect(view.game.shots.map(({ side }) => side)).toEqual([0, 1]);
  });

  test('a win goes into the history and the Admiral’s notes, with its hints', async () => {
    const id = await startComputerGame(app.modeServices, ONE_SHIP, 'Cadet', AT_A1);
    const view = await app.open(id);
    const cells = await app.shipCells(id, 1);
    expect((await view.hint()).chances).toHaveLength(100);
    await fireAt(view, cells);

    expect(outcomeOf(view.game)).toEqual({ by: 'sinking', winner: 0 });
    expect(await app.store.summaries('unfinished')).toEqual([]);
    expect(await finishedGames(app)).toMatchObject([
      { id, mode: 'computer', opponent: 'Cadet', result: 'won', shots: 2, hints: 1 },
    ]);
    await until(() => app.modeServices.analyst.pastGames.length > 0);
    expect(app.modeServices.analyst.pastGames).toEqual([
      { rules: ONE_SHIP, layout: AT_A1, shots: cells },
    ]);
  });

  test('resigning from the list is a loss, and Play Again keeps the rules and the level', async () => {
    const id = await startComputerGame(app.modeServices, ONE_SHIP, 'Captain', AT_A1);
    await app.games.resign(id);
    expect(await finishedGames(app)).toMatchObject([{ result: 'lost', playedOut: false }]);

    await (await app.open(id)).playAgain();
    expect(app.navigation.route).toEqual({ screen: 'computer' });
    expect(app.settings.get(COMPUTER_SETUP)).toEqual({
      rules: ONE_SHIP,
      level: 'Captain',
      draft: [],
    });
  });
});

describe('pass and play', () => {
  const PLAYERS = { names: ['Ann', 'Ben'], starter: 0 };
  const start = (rules = ONE_SHIP, layout = AT_A1, players = PLAYERS) =>
    startPassAndPlay(app.modeServices, rules, players, layout);

  test('it starts covered, with the second player to place, and is covered again for the battle', async () => {
    const view = await app.open(await start());
    expect([view.mode.kind, view.side, view.needsHandOver]).toEqual(['pass-and-play', 1, true]);
    expect([view.fleet, nextActionOf(view.game, 1)]).toEqual([undefined, 'commit']);
    view.confirmHandOver();
    expect(view.needsHandOver).toBe(false);

    await view.place(AT_A1);
    expect([view.side, view.needsHandOver, view.fleetHidden]).toEqual([0, true, true]);
  });

  test('after a shot the view changes sides, and is covered only where fleets move', async () => {
    const deepLayout = ['A1', 'C1', 'E1', 'G1'].map(across);
    for (const [rules, layout, covered] of [
      [ONE_SHIP, AT_A1, false],
      [DEEP_WATER, deepLayout, true],
    ]) {
      const view = await app.open(await start(rules, layout));
      await view.place(layout);
      view.confirmHandOver();
      await fireAt(view, [99]);
      expect([view.side, view.needsHandOver]).toEqual([0, false]);
      await until(() => view.side === 1);
      expect(view.needsHandOver).toBe(covered);
    }
  });

  test('it resumes covered, for whoever is to fire', async () => {
    const id = await start();
    const before = await app.open(id);
    await before.place(AT_A1);
    await fireAt(before, [99]);
    before.close();

    const view = await (await launch()).open(id);
    expect([view.side, view.needsHandOver, view.game.shots.length]).toEqual([1, true, 1]);
  });

  test('the winner sees the end, nothing is learned, and the other player starts the rematch', async () => {
    const view = await app.open(await start());
    await view.place(AT_A1);
    await fireAt(view, [98, 0, 99, 1]);
    expect([outcomeOf(view.game).winner, view.side, view.needsHandOver]).toEqual([1, 1, false]);
    expect(await finishedGames(app)).toMatchObject([
      { mode: 'pass-and-play', names: PLAYERS.names },
    ]);

    await view.playAgain();
    expect(app.modeServices.analyst.pastGames).toEqual([]);
    expect(app.navigation.route).toEqual({ screen: 'pass', rematch: true });
    const players = app.settings.get(PASS_AND_PLAY_PLAYERS);
    expect((await app.open(await start(ONE_SHIP, AT_A1, players))).game.shooter).toBe(1);
  });

  test('resigning before both fleets are placed gives no winner', async () => {
    await app.games.resign(await start());
    expect(await finishedGames(app)).toMatchObject([{ result: 'abandoned' }]);
  });
});

describe.each([TORPEDO_DRILL, TORPEDO_HUNT])('$name', (rules) => {
  test('it starts at once, nothing fires back, and it resumes with the torpedoes left', async () => {
    const id = await startTorpedoGame(app.modeServices, rules);
    const before = await app.open(id);
    const ships = await app.shipCells(id, 1);
    await fireAt(
      before,
      [...Array(100).keys()].filter((cell) => !ships.includes(cell)).slice(0, 3),
    );
    expect([before.mode, await before.hint()]).toEqual([{ kind: 'torpedo' }, undefined]);
    before.close();

    const view = await (await launch()).open(id);
    expect([torpedoesLeft(view.game), nextActionOf(view.game, 0)]).toEqual([22, 'fire']);
    expect(app.questions).toEqual([]);
  });

  test('sinking every ship wins, and Play Again starts a new game by the same rules', async () => {
    const id = await startTorpedoGame(app.modeServices, rules);
    const view = await app.open(id);
    await fireAt(view, await app.shipCells(id, 1));
    expect(await finishedGames(app)).toMatchObject([{ mode: 'torpedo', result: 'won' }]);

    await view.playAgain();
    const next = await app.open(app.navigation.route.id);
    expect([next.rules, next.game.shots]).toEqual([rules, []]);
    expect(app.modeServices.analyst.pastGames).toEqual([]);
  });

  test('running out of torpedoes loses, and reveals the ships', async () => {
    const id = await startTorpedoGame(app.modeServices, rules);
    const view = await app.open(id);
    const ships = await app.shipCells(id, 1);
    expect(view.revealedShips(1)).toEqual([]);
    await fireAt(view, [...Array(100).keys()].filter((cell) => !ships.includes(cell)).slice(0, 25));
    expect(outcomeOf(view.game)).toEqual({ by: 'exhaustion', winner: 1 });
    expect(view.revealedShips(1)).toHaveLength(rules.fleet.length);
  });

  test('changing the options replaces a game with no shot in it', async () => {
    const changed = { ...rules, torpedoes: { ...rules.torpedoes, count: 40 } };
    await (await app.open(await startTorpedoGame(app.modeServices, rules))).changeOptions(changed);
    expect(await app.store.summaries('unfinished')).toMatchObject([
      { id: app.navigation.route.id, torpedoes: 40 },
    ]);
    expect(app.settings.get(optionsSetting(rules))).toEqual(changed);
  });
});
