// What two devices do together. Each is given as the result of a `drive`, of either version.
import { expect } from '@playwright/test';

const CLASSIC = { cells: 100, shipCells: 17 };
export const QUICK = { cells: 36, shipCells: 7 };

/** Answers the invitation that the inviter is showing. */
export async function swapCodes(inviter, guest) {
  await guest.join();
  await guest.paste(await inviter.code());
  await inviter.paste(await guest.code());
}

export async function bothReady(...devices) {
  for (const device of devices) await device.ready();
  for (const device of devices) await device.seesBattle();
}

/** Fires, and waits until both screens show the answer. */
async function exchange(shooter, other, name) {
  await shooter.fire(name);
  for (const device of [shooter, other]) await device.seesShot(name);
}

/** Both show a verified end and the same shots. Gives the winner's view of those. */
async function expectVerifiedEnd(winner, loser) {
  await winner.seesVerifiedEnd({ won: true });
  await loser.seesVerifiedEnd({ won: false });
  const { fired, taken } = await winner.shots();
  expect(await loser.shots()).toEqual({ fired: taken, taken: fired });
  return { fired, taken };
}

const cellsIn = (marks) => marks.map((mark) => mark.split(',')[0]).sort();
const missesIn = (marks) => cellsIn(marks.filter((mark) => mark.endsWith('miss')));

/** One cell of open water, and then every cell of the device's ships. */
async function targetsOn(device, size = CLASSIC) {
  const [cells, ships] = [cellsIn(await device.ownCells()), await device.shipCells()];
  expect({ cells: cells.length, shipCells: ships.length }).toEqual(size);
  return [cells.find((name) => !ships.includes(name)), ...ships];
}

/** Each side misses once and then only hits, so the starter wins by one shot. */
export async function playClassic(starter, second, { size, halfway = async () => {} } = {}) {
  const starters = await targetsOn(second, size);
  const seconds = (await targetsOn(starter, size)).slice(0, -1);
  for (const [round, name] of starters.entries()) {
    if (round === starters.length / 2) await halfway();
    await exchange(starter, second, name);
    if (seconds[round]) await exchange(second, starter, seconds[round]);
  }
  const { fired, taken } = await expectVerifiedEnd(starter, second);
  expect([cellsIn(fired), cellsIn(taken)]).toEqual([starters.toSorted(), seconds.toSorted()]);
  expect([missesIn(fired), missesIn(taken)]).toEqual([[starters[0]], [seconds[0]]]);
}

/** Each side hits once, and then the starter resigns. */
export async function playToResignation(starter, second) {
  const [[, starters], [, seconds]] = [await targetsOn(second), await targetsOn(starter)];
  await exchange(starter, second, starters);
  await exchange(second, starter, seconds);
  await starter.resign();
  expect(await expectVerifiedEnd(second, starter)).toEqual({
    fired: [`${seconds}, hit`],
    taken: [`${starters}, hit`],
  });
}

/** Chooses the first heading in which a ship has room to move. */
async function chooseMove(device) {
  await device.seesOwnTurn();
  const before = String(await device.ownCells());
  for (const heading of ['north', 'south', 'east', 'west']) {
    await device.chooseMove(heading);
    if (String(await device.ownCells()) !== before) return;
  }
  throw new Error('No heading moved a ship.');
}

/** Each side fires at the other's quarters, and makes one secret move. The starter wins by one shot. */
export async function playDeepWater(starter, second) {
  const armoured = ['Destroyer', 'Battleship', 'Submarine'];
  const ships = ['Minesweeper', ...armoured.flatMap((ship) => [ship, ship])];
  const turns = ships.flatMap((ship) => [
    [starter, second, ship],
    [second, starter, ship],
  ]);
  const moved = new Set();
  for (const [shooter, other, ship] of turns.slice(0, -1)) {
    // Two sinkings earn the moves.
    const moves = ship === 'Battleship' && !moved.has(shooter);
    if (moves) await chooseMove(shooter);
    await exchange(shooter, other, await other.quartersOf(ship));
    if (moves) {
      await shooter.seesOneMoveLeft();
      moved.add(shooter);
    }
  }
  const { fired } = await expectVerifiedEnd(starter, second);
  expect(fired.filter((mark) => mark.endsWith('sunk')).length).toBeGreaterThanOrEqual(ships.length);
}
