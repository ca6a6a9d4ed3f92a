import type { Random } from '../../rules/random.ts';
import { add, at, nth, zeros, type Sums } from '../vector.ts';
import type { Site } from './chart.ts';
import { explainHits, type Suspect } from './explanations.ts';
import { Crowd } from './spacing.ts';
import type { Survey } from './survey.ts';

/** Stands in for zero where it would be divided by. What is impossible then weighs next to nothing. */
const TRACE = 1e-9;
const EXPLANATIONS = 200;

/** Used again for each shot: on the largest board it is a megabyte, which would pile up as garbage. */
let leeways = new Float64Array(0);

/** Where the ships afloat are, taken all together. */
export interface Posterior extends Survey {
  /** The chance of a ship at each site. */
  readonly chances: Sums;
  /** By squadron, how many ships are expected not to have been hit yet. */
  readonly unfound: readonly number[];
  /** The logarithm of the weight of all the ways in which the ships afloat can lie. */
  readonly evidence: number;
}

/**
 * Ships that cover a hit are listed in every combination. The others are too many to list, so each is
 * counted from its free sites, with a correction for each pair that would get in each other's way.
 */
export function posteriorOf(survey: Survey, random: Random): Posterior {
  const { chart, prospects, weights, spacing } = survey;
  const { board } = chart.rules;
  const kinds = prospects.length;

  // Each unfound ship as if it were alone.
  const alone = zeros(chart.sites.length);
  const rooms = prospects.map(({ unfound }) => {
    const room = unfound.reduce((sum, { index }) => sum + at(weights, index), TRACE);
    for (const { index } of unfound) alone[index] = at(weights, index) / room;
    return room;
  });
  const crowds = prospects.map(({ unfound }) => new Crowd(board, unfound, alone));

  // How much leeway a ship at each site leaves to one unfound ship of each squadron.
  if (leeways.length < chart.sites.length * kinds)
    leeways = new Float64Array(chart.sites.length * kinds);
  const pairLeeways = prospects.map(({ afloat, unfound, wounded }, squadron) =>
    crowds.map((crowd, kind) => {
      const others = (prospects[kind]?.afloat ?? 0) - Number(kind === squadron);
      if (!afloat || !others) return 1;
      const measure = (site: Site): number =>
        (leeways[site.index * kinds + kind] = Math.max(TRACE, crowd.leeway(site, spacing)));
      let mean = unfound.length ? TRACE : 1;
      for (const site of unfound) mean += measure(site) * at(alone, site.index);
      for (const site of wounded) measure(site);
      return mean;
    }),
  );

  const afloat = prospects.map((squadron) => squadron.afloat);
  const suspects: Suspect[] = [];
  prospects.forEach(({ wounded }, squadron) => {
    const pairs = pairLeeways[squadron] ?? [];
    for (const site of wounded) {
      let odds = at(weights, site.index) / nth(rooms, squadron);
      for (let kind = 0; kind < kinds; kind++) {
        const others = nth(afloat, kind) - Number(kind === squadron);
        if (others > 0)
          odds *= clearOf(at(leeways, site.index * kinds + kind) / nth(pairs, kind), others);
      }
      suspects.push({ site, odds });
    }
  });
  const assumed = (a: Site, b: Site): number =>
    (at(leeways, a.index * kinds + b.squadron) * at(leeways, b.index * kinds + a.squadron)) /
    (pairLeeways[a.squadron]?.[b.squadron] ?? 1);
  const { total, bySite: chances } = explainHits(survey, suspects, assumed, EXPLANATIONS, random);
  for (const { site } of suspects) chances[site.index] = total && at(chances, site.index) / total;

  // The unfound ships again, now in each other's way and in that of the wounded ones.
  const unfound = prospects.map(({ afloat, wounded }) =>
    Math.max(
      0,
      wounded.reduce((left, { index }) => left - at(chances, index), afloat),
    ),
  );
  const wounded = new Crowd(
    board,
    suspects.map(({ site }) => site),
    chances,
  );
  prospects.forEach(({ unfound: sites }, squadron) => {
    for (const site of sites)
      chances[site.index] =
        at(alone, site.index) *
        (suspects.length ? Math.max(TRACE, wounded.leeway(site, spacing)) : 1);
    for (let kind = 0; kind < kinds; kind++) {
      const others = nth(unfound, kind) - Number(kind === squadron);
      if (others > 0)
        for (const { index } of sites)
          chances[index] = at(chances, index) * clearOf(at(leeways, index * kinds + kind), others);
    }
    let sum = 0;
    for (const { index } of sites) sum += at(chances, index);
    for (const { index } of sites)
      chances[index] = sum && (at(chances, index) * nth(unfound, squadron)) / sum;
  });

  let evidence = Math.log(total);
  afloat.forEach((ships, squadron) => {
    evidence += ships * Math.log(nth(rooms, squadron));
    pairLeeways[squadron]?.forEach((leeway, kind) => {
      evidence +=
        ((ships * (nth(afloat, kind) - Number(kind === squadron))) / 2) * Math.log(leeway);
    });
  });
  const { waters, hits } = survey;
  return { chart, waters, hits, prospects, weights, spacing, chances, unfound, evidence };
}

/** The chance of keeping clear of several ships. A fraction of a ship is one that may not be there. */
function clearOf(leeway: number, ships: number): number {
  let chance = 1;
  let left = ships;
  for (; left >= 1; left--) chance *= leeway;
  return chance * (1 - left * (1 - leeway));
}

/** For each cell not yet fired at, the chance that a ship at one of these sites covers it. */
export function chancesByCell({ chart, hits, chances }: Posterior, sites: readonly Site[]): Sums {
  const byCell = zeros(chart.cells);
  for (const { cells, index } of sites)
    for (const cell of cells) add(byCell, cell, at(chances, index));
  for (const hit of hits) byCell[hit] = 0;
  return byCell;
}
