import { rectangle } from '../../../sdk';
import type { ScenarioDocument } from './schema';

/**
 * The sheet names five buildings. Its maps are lost, so this layout is ours (HOUSE). Half a turn maps it on to
 * itself, so opposite edges are alike.
 */
// prettier-ignore
const table: ScenarioDocument['table'] = {
  width: 36,
  height: 36,
  terrain: [
    { id: 'control-center',    name: 'C-85 Control Center',    footprint: rectangle(15.5, 15.5, 5, 5), height: 4 },
    { id: 'transport-system',  name: 'Transportation System',  footprint: rectangle(4, 16, 6, 3),      height: 2 },
    { id: 'power-distributor', name: 'Mass Power Distributor', footprint: rectangle(26, 17, 6, 3),     height: 2 },
    { id: 'fuel-cell-tower',   name: 'Fuel Cell Tower',        footprint: rectangle(17.5, 7, 3, 3),    height: 5 },
    { id: 'torus-generator',   name: 'Torus Generator',        footprint: rectangle(15.5, 26, 3, 3),   height: 5 },
  ],
};

const objectives: ScenarioDocument['objectives'] = [
  { id: 'north-west', name: 'North West Objective', position: { x: 12, y: 12 } },
  { id: 'north-east', name: 'North East Objective', position: { x: 24, y: 12 } },
  { id: 'south-west', name: 'South West Objective', position: { x: 12, y: 24 } },
  { id: 'south-east', name: 'South East Objective', position: { x: 24, y: 24 } },
];

type Figures = ScenarioDocument['figures'];

function squad(side: string, profile: string, name: string, count: number, leader?: string): Figures {
  return Array.from({ length: count }, (_, index) => ({
    id: `${profile}-${index + 1}`,
    side,
    profile,
    name: `${name} ${index + 1}`,
    ...(leader !== undefined && { leader }),
  }));
}

const teamAlpha: Figures = [
  { id: 'alpha', side: 'guardcorps', profile: 'stormer-alpha' },
  ...squad('guardcorps', 'trooper', 'Trooper', 3, 'alpha'),
];

function pactLeadTeam(dronesOfEachKind: number): Figures {
  return [
    { id: 'amaroq', side: 'pact', profile: 'amaroq' },
    { id: 'bokujin', side: 'pact', profile: 'bokujin' },
    ...squad('pact', 'gun-buddy', 'Gun Buddy', dronesOfEachKind, 'bokujin'),
    ...squad('pact', 'warper', 'Warper', dronesOfEachKind, 'bokujin'),
  ];
}

export const theDuel: ScenarioDocument = {
  ruleset: 'zeo-genesis',
  name: 'The Duel',
  table,
  forces: [{ seat: 'alpha' }, { seat: 'bravo' }],
  // Smart Rounds are disabled, and Team Leader is not used.
  figures: [
    { id: 'alpha', side: 'alpha', profile: 'stormer-alpha', arsenal: ['claviger', 'krait'], skills: [] },
    { id: 'bravo', side: 'bravo', profile: 'stormer-bravo', arsenal: ['gulo', 'krait'] },
  ],
  campaign: { chapter: 1, bravoWonDuel: false },
  options: { firstPlayer: 'bravo', useCohesion: false, useImpetus: false },
};

export const patrolClash: ScenarioDocument = {
  ruleset: 'zeo-genesis',
  name: 'Patrol Clash',
  table,
  forces: [{ seat: 'guardcorps' }, { seat: 'pact' }],
  objectives,
  figures: [...teamAlpha, ...pactLeadTeam(1)],
  campaign: { chapter: 2, bravoWonDuel: false },
};

export const secureVictory: ScenarioDocument = {
  ...patrolClash,
  name: 'Secure Victory',
  figures: [
    ...teamAlpha,
    { id: 'bravo', side: 'guardcorps', profile: 'stormer-bravo' },
    { id: 'tech-ops', side: 'guardcorps', profile: 'tech-ops' },
    ...squad('guardcorps', 'hyane', 'Hyäne', 2),
    { id: 'data-relay', side: 'guardcorps', profile: 'data-relay' },
    {
      id: 'guardcorps-collector',
      side: 'guardcorps',
      profile: 'resource-collector',
      name: 'GuardCorps Collector',
    },
    ...pactLeadTeam(2),
    { id: 'skerpskutter', side: 'pact', profile: 'skerpskutter' },
    { id: 'energy-outlet', side: 'pact', profile: 'energy-outlet' },
    { id: 'pact-collector', side: 'pact', profile: 'resource-collector', name: 'Pact Collector' },
  ],
  campaign: { chapter: 3, bravoWonDuel: false },
  options: { deploymentGap: 6, objectivesToWin: 3 },
};
