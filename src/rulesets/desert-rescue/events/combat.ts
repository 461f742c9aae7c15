import { at, counted, figureOf, hexsideName, missEvent, positionSchema, z } from '../../../sdk';
import { cost, event, facing, figure, spend, takeOff, target } from './fields';
import { isCarrier, type WritableFigure, type WritableState } from '../state';
import { apcWeaponSchema, PARTS, partSchema, type Part } from '../tables';

const aimPoints = z.int().describe('The Aim Points spent.');
const flameTokens = z.int().describe("The flamethrower's tokens spent. 0 for any other weapon.");
const aimedPart = partSchema.nullable().describe('The part attacked, if the target is the APC.');
const wounds = z.int().describe('The wounds taken.');
const trenchProtection = z
  .int()
  .optional()
  .describe('What a trench wall took off each damage die, by `dr.fire.trench`.');

function attack(state: WritableState, action: { figure: string; cost: number }): WritableFigure {
  const attacker = spend(state, action);
  attacker.hasAttacked = true;
  return attacker;
}

function partOf(name: string, part: Part | null): string {
  return part ? `the ${PARTS[part].name} of ${name}` : name;
}

function woundsTaken(harm: { wounds: number; trenchProtection?: number }): string {
  const wall = harm.trenchProtection ? ` (a trench wall takes ${harm.trenchProtection} off each die)` : '';
  return `takes ${counted(harm.wounds, 'wound')}${wall}`;
}

export function withAim(points: number): string {
  return points > 0 ? ` with ${counted(points, 'Aim Point')}` : '';
}

export const COMBAT_EVENTS = [
  event({
    type: 'shotFired',
    description: 'A figure fired its own weapon.',
    fields: {
      figure,
      target,
      aimedPart,
      weapon: z.string().describe("The weapon's id."),
      aimPoints,
      flameTokens,
      cost,
    },
    evolve: (state, shot) => {
      attack(state, shot).tokens -= shot.flameTokens;
    },
    text: (shot, name) =>
      `${name(shot.figure)} fires the ${name(shot.weapon, 'weapon')} at ${partOf(name(shot.target), shot.aimedPart)}${withAim(shot.aimPoints)}.`,
  }),
  event({
    type: 'blowStruck',
    description: 'A figure attacked hand to hand.',
    fields: { figure, target, aimedPart, cost },
    evolve: (state, blow) => {
      attack(state, blow);
    },
    text: (blow, name) => `${name(blow.figure)} strikes at ${partOf(name(blow.target), blow.aimedPart)}.`,
  }),
  event({
    type: 'apcFired',
    description: "A Marine fired one of the APC's weapons.",
    fields: {
      figure,
      weapon: apcWeaponSchema.describe('Which one.'),
      point: positionSchema.describe('The hex aimed at.'),
      cost,
    },
    evolve: (state, shot) => {
      state.apc.gunner = attack(state, shot).id;
      if (shot.weapon !== 'cannon') return;
      state.apc.tokens--;
      state.apc.cannonHasFired = true;
    },
    text: (shot, name) => `${name(shot.figure)} fires the APC's ${shot.weapon} at ${at(shot.point)}.`,
  }),
  event({
    type: 'shellLanded',
    description: 'A cannon shell came down.',
    fields: {
      point: positionSchema.describe('The hex, which may be off the board.'),
      hexesAstray: z.int().describe('How far that is from the hex aimed at.'),
    },
    text: ({ point, hexesAstray }) =>
      `The shell lands at ${at(point)}, ${hexesAstray > 0 ? `${hexesAstray} off its mark` : 'on its mark'}.`,
  }),
  event({
    type: 'coverFireSet',
    description: 'A Marine began to cover a cone.',
    fields: { figure, facing, aimPoints, cost },
    evolve: (state, cover) => {
      const marine = attack(state, cover);
      marine.facing = cover.facing;
      marine.coverAim = cover.aimPoints;
    },
    text: (cover, name) =>
      `${name(cover.figure)} covers the ${hexsideName(cover.facing)}${withAim(cover.aimPoints)}.`,
  }),
  event({
    type: 'coverFireDrawn',
    description: 'Cover fire was rolled against the first enemy in its cone.',
    fields: {
      figure,
      target,
      hitRanges: z.array(z.int()).describe('For each roll, the greatest effective range at which it hits.'),
    },
    evolve: (state, cover) => {
      figureOf(state, cover.figure).coverAim = null;
    },
    text: (cover, name) =>
      `The cover fire of ${name(cover.figure)} will hit ${name(cover.target)} within range ${cover.hitRanges.join(' and ')}.`,
  }),
  event({
    type: 'coverFireHit',
    description: 'An enemy came within the range rolled for cover fire.',
    fields: { figure, target, flameTokens },
    evolve: (state, hit) => {
      figureOf(state, hit.figure).tokens -= hit.flameTokens;
    },
    text: (hit, name) => `${name(hit.target)} runs into the cover fire of ${name(hit.figure)}.`,
  }),
  missEvent('attackFailed', 'An attack missed.', { figure, target }),
  event({
    type: 'figureWounded',
    description: 'A figure was hit, or landed badly. A trench wall can leave it with no wound.',
    fields: { figure, wounds, trenchProtection },
    evolve: (state, harm) => {
      figureOf(state, harm.figure).wounds += harm.wounds;
    },
    text: (harm, name) => `${name(harm.figure)} ${woundsTaken(harm)}.`,
  }),
  event({
    type: 'apcDamaged',
    description: 'A part of the APC was hit.',
    fields: {
      apcPart: partSchema,
      wounds,
      trenchProtection,
      partWrecked: z.boolean().describe('Whether it can take no more.'),
    },
    evolve: (state, harm) => {
      state.apc[PARTS[harm.apcPart].wounds] += harm.wounds;
    },
    text: (harm) =>
      `The APC's ${PARTS[harm.apcPart].name} ${woundsTaken(harm)}${harm.partWrecked ? ', and is wrecked' : ''}.`,
  }),
  event({
    type: 'figureRemoved',
    description: "A figure's wounds reached its endurance.",
    fields: { figure },
    evolve: (state, removal) => {
      const fallen = figureOf(state, removal.figure);
      if (fallen.role === 'ROYAL' || isCarrier(state, fallen)) state.carriers = null;
      fallen.pointsLeft = 0;
      takeOff(fallen, 'REMOVED');
    },
    text: (removal, name) => `${name(removal.figure)} is killed.`,
  }),
] as const;
