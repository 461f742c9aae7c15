import {
  describeFault,
  describePlace,
  facingSchema,
  facingTowards,
  idSchema,
  inWords,
  isFault,
  known,
  namerOf,
  pointSchema,
  refuse,
  refuseFault,
  settle,
  type Fault,
  type Place,
  type Position,
} from '../../../sdk';
import { bodyOf, sceneIn } from '../battlefield';
import {
  findObjective,
  isStructure,
  opponentOf,
  profileOf,
  type Figure,
  type Objective,
  type State,
} from '../state';
import { checkSitesClear, hasReachedLimit, isDeployable } from '../combat/structures';
import { edgeSchema } from '../tables';
import { figureAction, rollD10, seatAction, type Play, type Refusal } from '../vocabulary';
import {
  centreOf,
  edgeOf,
  edgesFor,
  isInHalf,
  marginInZone,
  openPlaces,
  oppositeOf,
} from '../movement/zones';

export function rollForFirstPlayer(play: Play): string {
  const one = known(play.state.forces[0], 'force').seat;
  const other = opponentOf(play.state, one);
  for (;;) {
    const lead =
      rollD10(play, 'firstPlayer', { roller: one }) - rollD10(play, 'firstPlayer', { roller: other });
    if (lead !== 0) return lead > 0 ? one : other;
  }
}

export const chooseEdge = seatAction({
  type: 'chooseEdge',
  description: 'The First Player takes an edge or a corner. The enemy gets the opposite one.',
  fields: { edge: edgeSchema },
  decisions: ['CHOOSE_EDGE'],
  check(state, _seat, { edge }) {
    const edges = edgesFor(state.setup.options.deployment);
    return edges.includes(edge)
      ? null
      : refuse('zg.deploy', () => `The choice here is among ${edges.map(inWords).join(', ')}.`);
  },
  options: () => edgeSchema.options.map((edge) => ({ edge })),
  resolve: (play, seat, { edge }) =>
    play.emit({ type: 'edgeChosen', seat, ownEdge: edge, enemyEdge: oppositeOf(edge) }),
  hint: (_state, _seat, { edge }) => `Take the ${inWords(edge)}`,
});

export function standingAt(state: State, figure: Figure, point: Position): Place | Fault {
  return settle(sceneIn(state), bodyOf(state, figure, point), point);
}

/** Puts a model on the table. Unless told otherwise, it faces the centre. */
export function place(
  play: Play,
  figure: Figure,
  point: Position,
  facing?: number,
  objective?: string,
): void {
  const position = standingAt(play.state, figure, point);
  if (isFault(position)) throw new Error(`${figure.id} cannot be placed there.`);
  play.emit({
    type: 'figurePlaced',
    figure: figure.id,
    position,
    facing: facing ?? facingTowards(position, centreOf(play.state.setup)),
    onObjective: objective ?? null,
  });
}

function checkStructure(state: State, figure: Figure): Refusal | null {
  const no = (why: string): Refusal => refuse('zg.structures', () => `${figure.name} ${why}.`);
  if (!isStructure(state, figure)) return no('is not a structure');
  if (figure.status !== 'RESERVE') return no('has been placed already');
  if (isDeployable(state, figure) !== (state.stage === 'BATTLE'))
    return no(
      state.stage === 'BATTLE'
        ? 'is Static, and deployment is over'
        : 'is Deployable, and waits for a Regroup',
    );
  return hasReachedLimit(state, figure.side)
    ? no('would be one more structure than its force may place')
    : null;
}

function checkSite(state: State, structure: Figure, objective: Objective): Refusal | null {
  const no = (why: () => string): Refusal => refuse('zg.structures', () => `${objective.name} ${why()}`);
  if (objective.structure !== null) return no(() => 'has a structure already.');
  if (state.stage === 'BATTLE') {
    if (objective.securedBy !== structure.side) return no(() => `is not secured by ${structure.side}.`);
  } else if (!isInHalf(state.setup, edgeOf(state, structure.side), objective.position)) {
    return no(() => "is in the enemy's half.");
  }
  const site = standingAt(state, structure, objective.position);
  return isFault(site) ? no(() => `is not clear. ${describeFault(site, namerOf(state))}`) : null;
}

/** A structure that its side can place now, if it has one. */
export function placeableStructure(state: State, seat: string): Figure | undefined {
  return state.figures.find(
    (figure) =>
      figure.side === seat &&
      !checkStructure(state, figure) &&
      state.objectives.some((objective) => !checkSite(state, figure, objective)),
  );
}

export const deployStructure = figureAction({
  type: 'deployStructure',
  description: 'Places a Static structure during deployment, or a Deployable one during a Regroup.',
  fields: { objective: idSchema.describe('The objective that it will stand on.') },
  decisions: ['DEPLOY', 'CALL_IN'],
  able: checkStructure,
  check(state, structure, { objective }) {
    const site = findObjective(state, objective);
    return site
      ? checkSite(state, structure, site)
      : refuse('zg.structures', () => `There is no objective "${objective}".`);
  },
  options: (state) => state.objectives.map((site) => ({ objective: site.id })),
  resolve: (play, structure, { objective }) =>
    place(play, structure, known(findObjective(play.state, objective), 'objective').position, 0, objective),
  hint: (state, structure, { objective }, name) => ({
    text: `Place the ${structure.name} on ${name(objective, 'objective')}`,
    position: findObjective(state, objective)?.position,
  }),
});

function awaitsDeployment(state: State, figure: Figure): boolean {
  return figure.status === 'RESERVE' && !figure.reinforcement && !isStructure(state, figure);
}

export const deploy = figureAction({
  type: 'deploy',
  description: "Places a figure in its side's deployment zone.",
  fields: {
    to: pointSchema.describe('The centre of its base.'),
    facing: facingSchema(1).optional().describe('Left out: towards the centre of the table.'),
  },
  decisions: ['DEPLOY'],
  able(state, figure) {
    if (!awaitsDeployment(state, figure))
      return refuse('zg.deploy', () => `${figure.name} is not a figure to be deployed.`);
    const first = placeableStructure(state, figure.side);
    return first ? refuse('zg.deploy', () => `The ${first.name} is Static, and must be placed first.`) : null;
  },
  check(state, figure, { to }) {
    const edge = edgeOf(state, figure.side);
    const margin = marginInZone(state.setup, edge, to, profileOf(state, figure).base / 2);
    if (margin <= 0)
      return refuse(
        'zg.deploy',
        () => `The base must be more than ${Math.abs(margin)}" further into the ${inWords(edge)} zone.`,
      );
    const spot = standingAt(state, figure, to);
    return isFault(spot) ? refuseFault(state, 'zg.deploy', spot) : checkSitesClear(state, figure, spot);
  },
  options: (state, figure) => openPlaces(state, figure).map((to) => ({ to })),
  form: (state, figure) => ({
    to: { description: `A point in the ${inWords(edgeOf(state, figure.side))} zone.` },
  }),
  resolve: (play, figure, { to, facing }) => place(play, figure, to, facing),
  hint: (_state, figure, { to }) => `Deploy ${figure.name} at ${describePlace(to)}`,
});

function canDeploy(state: State, seat: string): boolean {
  return (
    state.figures.some(
      (each) => each.side === seat && awaitsDeployment(state, each) && openPlaces(state, each).length > 0,
    ) || placeableStructure(state, seat) !== undefined
  );
}

/** The seat that places the next model. Undefined once deployment is over. */
export function nextToDeploy(state: State): string | undefined {
  return [state.turnOf, opponentOf(state, state.turnOf)].find((seat) => canDeploy(state, seat));
}
