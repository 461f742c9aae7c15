import { at, counted, figureOf, known, placeOf, positionSchema, z } from '../../../sdk';
import { cost, event, facing, figure, place, spend, takeOff, target, to } from './fields';
import { apcOf, freshFigure, royalOf, type WritableFigure, type WritableState } from '../state';
import { motiveSchema, ROUTE_CHOICES, routeChoiceSchema } from '../tables';

const climbCost = z
  .number()
  .optional()
  .describe('The Points more that the leader spent, for steps of two levels.');

function ride(state: WritableState, action: { figure: string; cost: number }): WritableFigure {
  const rider = spend(state, action);
  rider.hasRidden = true;
  return rider;
}

export function withClimb(points = 0): string {
  return points > 0 ? `, for ${counted(points, 'Point')} more from the leader` : '';
}

export const MOVEMENT_EVENTS = [
  event({
    type: 'apcDeployed',
    description: 'The APC was placed in the start area.',
    fields: { figure, to, facing },
    evolve: (state, move) => place(figureOf(state, move.figure), move.to, move.facing),
    text: (move, name) => `${name(move.figure)} is deployed at ${at(move.to)}.`,
  }),
  event({
    type: 'apcDriven',
    description: 'A Marine drove the APC one hex.',
    fields: { figure, to, facing },
    evolve: (state, move) => {
      figureOf(state, move.figure).hasDriven = true;
      state.apc.hexesDriven++;
      place(apcOf(state), move.to, move.facing);
    },
    text: (move, name) => `${name(move.figure)} drives the APC to ${at(move.to)}.`,
  }),
  event({
    type: 'figureEmbarked',
    description: 'A figure got into the APC.',
    fields: { figure, cost },
    evolve: (state, move) => takeOff(ride(state, move), 'RESERVE'),
    text: (move, name) => `${name(move.figure)} gets into the APC.`,
  }),
  event({
    type: 'figureDisembarked',
    description: 'A figure got out of the APC.',
    fields: { figure, to, facing, cost },
    evolve: (state, move) => place(ride(state, move), move.to, move.facing),
    text: (move, name) => `${name(move.figure)} gets out of the APC at ${at(move.to)}.`,
  }),
  event({
    type: 'figureMoved',
    description: 'A Marine or the Royal moved one hex. A carried Royal goes with the leader.',
    fields: { figure, to, facing, cost, jumped: z.boolean().describe('Whether it jumped down two levels.') },
    evolve: (state, move) => {
      const mover = spend(state, move);
      place(mover, move.to, move.facing);
      if (mover.role === 'ROYAL') state.royalWalked = true;
      if (state.carriers?.leader === move.figure) place(royalOf(state), move.to, move.facing);
    },
    text: (move, name) => `${name(move.figure)} ${move.jumped ? 'jumps down' : 'moves'} to ${at(move.to)}.`,
  }),
  event({
    type: 'royalLifted',
    description: "Two Marines lifted the Royal into the leader's hex.",
    fields: { figure, partner: z.string().describe('The Marine who follows the leader.'), cost, climbCost },
    evolve: (state, lift) => {
      const leader = spend(state, lift);
      leader.pointsLeft -= lift.climbCost ?? 0;
      leader.hasCarried = true;
      figureOf(state, lift.partner).hasCarried = true;
      state.carriers = { leader: lift.figure, partner: lift.partner };
      state.royalLifted = true;
      place(royalOf(state), placeOf(leader), leader.facing);
    },
    text: (lift, name) =>
      `${name(lift.figure)} and ${name(lift.partner)} lift the Royal${withClimb(lift.climbCost)}.`,
  }),
  event({
    type: 'royalSetDown',
    description: 'A carrier set the Royal down.',
    fields: { figure, to, cost, climbCost },
    evolve: (state, move) => {
      place(royalOf(state), move.to, spend(state, move).facing);
      figureOf(state, known(state.carriers, 'carrier').leader).pointsLeft -= move.climbCost ?? 0;
      state.carriers = null;
    },
    text: (move, name) =>
      `${name(move.figure)} sets the Royal down at ${at(move.to)}${withClimb(move.climbCost)}.`,
  }),
  event({
    type: 'royalDropped',
    description: 'A carrier was removed, and left the Royal in its hex.',
    fields: { to },
    evolve: (state, drop) => {
      const royal = royalOf(state);
      place(royal, drop.to, royal.facing);
    },
    text: (drop) => `The Royal is dropped at ${at(drop.to)}.`,
  }),
  event({
    type: 'warriorArrived',
    description: 'A Fuzzy warrior came onto the board.',
    fields: {
      figure,
      warriorName: z.string().describe('Its name, for people.'),
      entryNumber: z.int().describe('The entry that it rolled, from 1 to 6.'),
      to,
      facing,
    },
    evolve: (state, arrival) => {
      const { profiles, warriorWeapon: weapon } = state.setup;
      const { points, endurance } = profiles.warrior;
      const { figure: id, warriorName: name, to: position } = arrival;
      state.figures.push(
        freshFigure({ id, name, role: 'WARRIOR', position, points, endurance, weapon }, arrival.facing),
      );
    },
    text: (arrival) =>
      `${arrival.warriorName} arrives by entry ${arrival.entryNumber}, at ${at(arrival.to)}.`,
  }),
  event({
    type: 'warriorMoved',
    description: 'A Fuzzy moved by the doctrine. Cover fire or a sighting splits a move in two.',
    fields: {
      figure,
      path: z.array(positionSchema).describe('The hexes entered, in order.'),
      to,
      facing,
      cost,
      target,
      motive: motiveSchema,
      routeChoice: routeChoiceSchema,
      doctrinePoint: z.int().describe('The point of `dr.doctrine` that chose the route: 2, 3 or 5.'),
    },
    evolve: (state, move) => place(spend(state, move), move.to, move.facing),
    text: (move, name) => {
      const seen = move.motive === 'ROYAL_IN_SIGHT' ? ' on sight' : '';
      const why = ROUTE_CHOICES[move.routeChoice].words;
      return `${name(move.figure)} goes for ${name(move.target)}${seen}, and moves to ${at(move.to)}, ${why}.`;
    },
  }),
] as const;
