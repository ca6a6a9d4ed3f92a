// The campaign. Saves name a mission by its number, and stars are worked out from these goals, so a
// released mission keeps its place and its goals. `npm run bench:campaign` measures them.
import { boardOfMap, parseBoard } from '../rules/maps.ts';
import { STANDARD_WEAPON_RULES, CLASSIC, DEEP_WATER } from '../rules/rule-sets.ts';
import type { Ship } from '../rules/rules.ts';
import type { WeaponRules, WeaponId } from '../rules/weapons.ts';
import type { Goals, Mission } from './mission.ts';
import { battle, hunt, ships, square, WITH_HYDROPHONE } from './rule-parts.ts';

const shots = (two: number, three: number): Goals => ({ measure: 'shots', two, three });
const afloat = (two: number, three: number): Goals => ({ measure: 'shipsAfloat', two, three });

const only = (weapon: WeaponId, missesPerCharge: number): WeaponRules => ({
  kinds: [weapon],
  missesPerCharge,
  maxCharges: 2,
});

const ARMOURED_DESTROYER: Ship = { name: 'Destroyer', shape: ['#A#'] };
const ARMOURED_BATTLESHIP: Ship = { name: 'Battleship', shape: ['##A#'] };
const WIDE_SUBMARINE: Ship = { name: 'Submarine', shape: ['..#.', '####'] };

const HOME_WATERS = [
  {
    id: 'smoke',
    level: 'Cadet',
    rules: hunt(14, { board: square(7), fleet: ships(4, 3), givenRounds: 2 }),
    enemyDamage: { hit: [0, 1] },
    goals: shots(9, 7),
  },
  {
    id: 'net',
    level: 'Cadet',
    rules: hunt(32, { board: square(8), fleet: ships(4, 4) }),
    goals: shots(24, 19),
  },
  {
    id: 'gaps',
    level: 'Cadet',
    rules: hunt(24, { board: square(9), fleet: ships(5, 4), givenRounds: 22 }),
    goals: shots(17, 14),
  },
  {
    id: 'shore',
    level: 'Officer',
    rules: battle({ board: square(6), fleet: ships(3, 2, 2) }),
    sweep: [0, 1, 2, 3, 4, 5, 11, 17, 23, 29, 35, 34, 33, 32, 31, 30, 24, 18, 12, 6],
    goals: afloat(2, 3),
  },
  {
    id: 'harbour',
    level: 'Cadet',
    rules: hunt(28, {
      board: parseBoard(`
        ##...##
        #.....#
        .......
        .......
        .......
        #.....#
        ###.###`),
      fleet: ships(4, 4, 3, 3, 2),
      givenRounds: 1,
    }),
    enemyDamage: { hit: [0] },
    goals: shots(23, 21),
  },
  {
    id: 'cadet',
    level: 'Cadet',
    rules: battle({ board: square(8), fleet: ships(4, 3, 3, 2), firing: 'streak' }),
    goals: shots(37, 31),
  },
] as const;

const THE_SKERRIES = [
  {
    id: 'channels',
    level: 'Officer',
    rules: hunt(39, {
      board: parseBoard(`
        ....#.....
        .#......#.
        ......#...
        ...#......
        #.......#.
        .....#....
        ..#......#
        .......#..
        #...#.....
        ........#.`),
      fleet: ships(5, 5, 4, 4),
    }),
    goals: shots(29, 25),
  },
  {
    id: 'apart',
    level: 'Officer',
    rules: hunt(41, { board: square(9), fleet: ships(5, 4, 4, 3, 3), touching: false }),
    goals: shots(34, 29),
  },
  {
    id: 'echo',
    level: 'Officer',
    rules: hunt(24, { board: square(10), fleet: ships(1, 1, 1, 1) }, WITH_HYDROPHONE),
    goals: shots(14, 11),
  },
  {
    id: 'convoy',
    level: 'Officer',
    rules: hunt(35, {
      board: square(9),
      touching: false,
      fleet: ships(4, 4, 3, 3, 3).map((ship): Ship => ({ ...ship, lies: 'across' })),
    }),
    goals: shots(29, 25),
  },
  {
    id: 'bearings',
    level: 'Officer',
    rules: hunt(12, { board: square(10), fleet: ships(1, 1, 1), givenRounds: 6 }, WITH_HYDROPHONE),
    goals: shots(7, 4),
  },
  {
    id: 'officer',
    level: 'Officer',
    rules: battle({
      board: boardOfMap('atoll'),
      fleet: ships(4, 3, 3, 2, 2),
      touching: false,
      firing: 'streak',
    }),
    goals: shots(41, 32),
  },
] as const;

const THE_PROVING_GROUND = [
  {
    id: 'wolfPack',
    level: 'Captain',
    rules: hunt(31, { board: square(9), fleet: [WIDE_SUBMARINE, WIDE_SUBMARINE, WIDE_SUBMARINE] }),
    goals: shots(27, 25),
  },
  {
    id: 'sonar',
    level: 'Captain',
    rules: hunt(33, { board: square(10), fleet: ships(3, 3, 3, 3), weapons: only('sonar', 1) }),
    goals: shots(27, 24),
  },
  {
    id: 'airStrike',
    level: 'Captain',
    rules: hunt(32, {
      board: square(10),
      fleet: ships(4, 4, 3, 3, 3),
      touching: false,
      weapons: only('air-strike', 5),
      givenRounds: 5,
    }),
    goals: shots(28, 25),
  },
  {
    id: 'torpedo',
    level: 'Captain',
    rules: hunt(32, {
      board: boardOfMap('skerries'),
      fleet: ships(5, 4, 4, 3, 3),
      touching: false,
      weapons: only('torpedo', 5),
      givenRounds: 5,
    }),
    goals: shots(28, 25),
  },
  {
    id: 'salvo',
    level: 'Officer',
    rules: battle({ board: square(9), fleet: ships(5, 4, 3, 3), firing: 'salvo' }),
    goals: shots(39, 32),
  },
  {
    id: 'captain',
    level: 'Captain',
    rules: battle({
      board: boardOfMap('twins'),
      fleet: CLASSIC.fleet,
      weapons: STANDARD_WEAPON_RULES,
    }),
    goals: shots(35, 29),
  },
] as const;

const THE_DEEP = [
  {
    id: 'quarters',
    level: 'Admiral',
    rules: hunt(40, {
      board: square(8),
      fleet: [ARMOURED_BATTLESHIP, ARMOURED_BATTLESHIP, ARMOURED_BATTLESHIP, ARMOURED_DESTROYER],
      refire: true,
    }),
    goals: shots(32, 27),
  },
  {
    id: 'laser',
    level: 'Admiral',
    rules: hunt(21, {
      board: square(8),
      fleet: DEEP_WATER.fleet.filter(({ name }) => name !== 'Destroyer'),
      refire: true,
      laserAfter: 1,
      givenRounds: 24,
    }),
    enemyDamage: { sunk: [0] },
    goals: shots(15, 12),
  },
  {
    id: 'lastStand',
    level: 'Officer',
    rules: battle({ board: square(10), fleet: CLASSIC.fleet, touching: false, givenRounds: 12 }),
    ownDamage: { sunk: [0, 1] },
    enemyDamage: { sunk: [4] },
    goals: shots(30, 25),
  },
  {
    id: 'fog',
    level: 'Admiral',
    rules: hunt(33, {
      board: boardOfMap('cape'),
      fleet: ships(3, 3, 3, 3),
      touching: false,
      hiddenLengths: { min: 3, max: 5 },
    }),
    goals: shots(30, 26),
  },
  {
    id: 'slip',
    level: 'Captain',
    rules: battle({ board: square(8), fleet: ships(3, 2, 2, 2), touching: false }),
    // Every third diagonal.
    sweep: [0, 3, 10, 17, 24, 6, 13, 20, 27, 34, 41, 48, 23, 30, 37, 44, 51, 58, 47, 54, 61],
    goals: afloat(2, 3),
  },
  {
    id: 'moving',
    level: 'Captain',
    rules: { ...DEEP_WATER, name: 'Mission', board: square(9) },
    goals: shots(50, 40),
  },
  {
    id: 'admiral',
    level: 'Admiral',
    rules: { ...CLASSIC, name: 'Mission' },
    goals: shots(47, 39),
  },
] as const;

/** Each chapter ends with a battle against one of the four levels. */
export const CHAPTERS = [
  { id: 'homeWaters', missions: HOME_WATERS },
  { id: 'skerries', missions: THE_SKERRIES },
  { id: 'provingGround', missions: THE_PROVING_GROUND },
  { id: 'deep', missions: THE_DEEP },
] as const;

export type MissionId = (typeof CHAPTERS)[number]['missions'][number]['id'];

export type CampaignMission = Mission<MissionId> & {
  readonly number: number;
  readonly chapter: (typeof CHAPTERS)[number]['id'];
  readonly endsChapter: boolean;
};

export const MISSIONS: readonly CampaignMission[] = CHAPTERS.flatMap(({ id, missions }) =>
  missions.map((mission: Mission<MissionId>) => ({
    ...mission,
    chapter: id,
    endsChapter: mission === missions.at(-1),
  })),
).map((mission, index) => ({ ...mission, number: index + 1 }));

export const missionNumbered = (number: number): CampaignMission | undefined =>
  MISSIONS[number - 1];
