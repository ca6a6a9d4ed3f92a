import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAILY_KINDS, dailyKindOn } from '../../src/missions/daily.ts';
import { dayOf } from '../../src/missions/days.ts';
import { streaksOf } from '../../src/missions/streak.ts';
import { dayOn, puzzleOn } from './support/dailies.ts';

test('the Dailies of 2027 are the ones that were released', () => {
  const pinned = readFileSync('test/samples/dailies-2027.txt', 'utf8').trimEnd().split(/\r?\n/);
  expect(Array.from({ length: 365 }, (_, day) => puzzleOn(dayOn('2027-01-01') + day))).toEqual(
    pinned,
  );
  expect(new Set(pinned.map((line) => line.slice(-8))).size).toBe(365);
});

test('each day of the week has its own kind', () => {
  const monday = dayOn('2027-01-04');
  const week = (from) => Array.from({ length: 7 }, (_, day) => dailyKindOn(from + day).id);
  expect(week(monday)).toEqual(DAILY_KINDS.map(({ id }) => id));
  expect(week(monday + 700)).toEqual(week(monday));
  expect(new Set(week(monday)).size).toBe(7);
});

/** From a time such as `2027-01-04T09:00+13:00`. */
function at(text) {
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(text);
  return { time: Date.parse(text), utcOffset: Number(`${sign}1`) * (60 * hours + Number(minutes)) };
}

const onItsDay = (text) => ({ day: dayOn(text.slice(0, 10)), begun: at(text) });

test.each([
  '2027-01-04T00:00+13:00',
  '2027-01-04T23:59+13:00',
  '2027-01-04T00:00-10:00',
  '2027-01-04T23:59-10:00',
  '2027-01-04T00:10+05:45',
])('%s is on 4 January', (text) => {
  expect(dayOf(at(text))).toBe(dayOn('2027-01-04'));
});

describe('the streak', () => {
  const THREE_DAYS = ['01', '02', '03'].map((day) => `2027-03-${day}T12:00+00:00`);

  test.each([
    ['counts today', THREE_DAYS, '2027-03-03T13:00+00:00', 3],
    ['lasts through the next day', THREE_DAYS, '2027-03-04T23:59+00:00', 3],
    ['ends when a day has been missed', THREE_DAYS, '2027-03-05T00:00+00:00', 0],
    [
      'begins again after a gap',
      [...THREE_DAYS, '2027-03-05T12:00+00:00'],
      '2027-03-05T13:00+00:00',
      1,
    ],
    [
      'holds over a day of 23 hours',
      ['2027-03-13T23:50-05:00', '2027-03-14T23:50-04:00', '2027-03-15T00:05-04:00'],
      '2027-03-15T12:00-04:00',
      3,
    ],
    [
      'holds over a day of 25 hours',
      ['2027-11-06T00:05-04:00', '2027-11-07T23:55-05:00'],
      '2027-11-08T23:55-05:00',
      2,
    ],
    [
      'is not saved by daylight saving',
      ['2027-03-13T23:50-05:00', '2027-03-15T00:05-04:00'],
      '2027-03-15T12:00-04:00',
      1,
    ],
    [
      'waits for a flight from Honolulu to Auckland that skips a date',
      ['2027-01-03T09:00-10:00', '2027-01-04T22:00-10:00'],
      '2027-01-06T07:00+13:00',
      2,
    ],
    [
      'goes on after that flight',
      ['2027-01-04T22:00-10:00', '2027-01-06T08:00+13:00'],
      '2027-01-07T07:00+13:00',
      2,
    ],
    [
      'is not saved by the flight back, which skips none',
      ['2027-01-04T22:00+13:00', '2027-01-06T08:00-10:00'],
      '2027-01-06T09:00-10:00',
      1,
    ],
    ['survives a clock set back', THREE_DAYS, '2026-01-01T12:00+00:00', 3],
    [
      'survives a Daily played while the clock was years fast',
      [...THREE_DAYS, '2031-06-01T12:00+00:00'],
      '2027-03-04T12:00+00:00',
      3,
    ],
  ])('%s', (_, begun, now, current) => {
    expect(streaksOf(begun.map(onItsDay), at(now)).current).toBe(current);
  });

  test('is not mended by a past day, and the best one stays', () => {
    const late = { day: dayOn('2027-03-04'), begun: at('2027-03-05T12:00+00:00') };
    const tries = [...[...THREE_DAYS, '2027-03-05T11:00+00:00'].map(onItsDay), late];
    expect(streaksOf(tries, at('2027-03-05T13:00+00:00'))).toEqual({ current: 1, best: 3 });
  });
});
