import { describePlace, figureOf, inWords, known, positionSchema, z } from '../../../sdk';
import { findObjective, forceOf, opponentOf, profileOf, type WritableState } from '../state';
import { edgeSchema } from '../tables';
import { event, facing, figure, seat, stand } from './fields';

const objective = z.string().describe("The objective's id.");

function objectiveIn(state: WritableState, id: string): WritableState['objectives'][number] {
  return known(findObjective(state, id), 'such objective');
}

export const TURN_EVENTS = [
  event({
    type: 'firstPlayerNamed',
    description: 'The First Player was settled.',
    fields: { seat },
    evolve: (state, first) => {
      state.firstPlayer = state.turnOf = first.seat;
    },
    text: (first) => `The First Player is ${first.seat}.`,
  }),
  event({
    type: 'edgeChosen',
    description: 'The First Player chose its edge or corner.',
    fields: { seat, ownEdge: edgeSchema, enemyEdge: edgeSchema },
    evolve: (state, choice) => {
      for (const force of state.forces)
        force.edge = force.seat === choice.seat ? choice.ownEdge : choice.enemyEdge;
      state.stage = 'DEPLOYMENT';
    },
    text: (choice) => `The ${inWords(choice.ownEdge)} goes to ${choice.seat}.`,
  }),
  event({
    type: 'figurePlaced',
    description: 'A model was deployed, called in, or set against its edge as a reinforcement.',
    fields: {
      figure,
      position: positionSchema,
      facing,
      onObjective: objective.nullable().describe('The objective that a structure stands on.'),
    },
    evolve: (state, placing) => {
      const model = figureOf(state, placing.figure);
      stand(model, placing.position, placing.facing);
      if (placing.onObjective !== null) objectiveIn(state, placing.onObjective).structure = model.id;
      if (state.stage === 'DEPLOYMENT') state.turnOf = opponentOf(state, model.side);
    },
    text: (placing, name) => `${name(placing.figure)} is placed at ${describePlace(placing.position)}.`,
  }),
  event({
    type: 'turnPassed',
    description: "A side's turn began. The first of these ends deployment.",
    fields: { seat },
    evolve: (state, turn) => {
      state.stage = 'BATTLE';
      state.turnOf = turn.seat;
      state.turnSpent = false;
      state.followers = [];
    },
    text: (turn) => `It is the turn of ${turn.seat}.`,
  }),
  event({
    type: 'forceRegrouped',
    description: 'A side regrouped: its tokens came back, and its Impetus was reset.',
    fields: { seat, impetus: z.int().describe('Its Impetus now.') },
    evolve: (state, regroup) => {
      const force = forceOf(state, regroup.seat);
      force.regroups++;
      force.impetus = regroup.impetus;
      for (const each of state.figures) {
        if (each.side === force.seat && each.status !== 'REMOVED')
          each.tokens = profileOf(state, each).activations;
      }
      state.turnSpent = true;
      state.stack.push({ step: 'CALL_IN', seat: force.seat });
    },
    text: (regroup) => `The ${regroup.seat} force regroups, with ${regroup.impetus} Impetus.`,
  }),
  event({
    type: 'rankerReturned',
    description: 'A removed Ranker came back, and waits off the table.',
    fields: { figure },
    evolve: (state, returned) => {
      const ranker = figureOf(state, returned.figure);
      const { defenses, activations } = profileOf(state, ranker);
      ranker.status = 'RESERVE';
      ranker.reinforcement = true;
      ranker.defenses = defenses;
      ranker.tokens = activations;
    },
    text: (returned, name) => `${name(returned.figure)} returns as a reinforcement.`,
  }),
  event({
    type: 'regroupEnded',
    description: 'A regrouping side had nothing more to call in, or declined to.',
    fields: { seat },
    evolve: (state) => void state.stack.pop(),
    text: (end) => `The ${end.seat} force has regrouped.`,
  }),
  event({
    type: 'cohesionChanged',
    description: 'A force gained or lost Cohesion.',
    fields: { seat, points: z.int().describe('The change: negative for a loss.') },
    evolve: (state, change) => {
      forceOf(state, change.seat).cohesion += change.points;
    },
    text: ({ points, ...change }) =>
      `The ${change.seat} force ${points > 0 ? 'recovers' : 'loses'} ${Math.abs(points)} Cohesion.`,
  }),
  event({
    type: 'objectiveSecured',
    description: 'A figure secured an objective for its side.',
    fields: { figure, objective },
    evolve: (state, secured) => {
      objectiveIn(state, secured.objective).securedBy = figureOf(state, secured.figure).side;
    },
    text: (secured, name) => `${name(secured.figure)} secures ${name(secured.objective, 'objective')}.`,
  }),
  event({
    type: 'permissionSettled',
    description: 'A die granted or denied the use of protocol weapons.',
    fields: { denied: z.boolean().describe('Whether they are denied now.') },
    evolve: (state, { denied }) => {
      state.protocolDenied = denied;
    },
    text: ({ denied }) => `Protocol weapons are ${denied ? 'denied' : 'permitted'}.`,
  }),
] as const;
