import {
  enemiesOf,
  facingSchema,
  facingTowards,
  faultOfStanding,
  placeOf,
  pointAhead,
  refuse,
  refuseFault,
} from '../../../sdk';
import { bodyOf, sceneNow } from '../map';
import { ACTION_COST, inWords, stanceSchema, TURN_COST } from '../tables';
import { checkAfford, figureAction } from '../vocabulary';

export const changeStance = figureAction({
  type: 'changeStance',
  description: 'Stands, kneels or goes prone. A lower figure sees less, and is easier to hide. 1 AP.',
  fields: { stance: stanceSchema },
  check(state, figure, { stance }) {
    if (stance === figure.stance)
      return refuse('rc.stance', () => `${figure.name} is ${inWords(stance)} already.`);
    const fault = faultOfStanding(sceneNow(state), bodyOf(state, figure, stance));
    return fault && refuseFault(state, 'rc.stance', fault);
  },
  options: () => stanceSchema.options.map((stance) => ({ stance })),
  resolve: (play, figure, { stance }) =>
    play.emit({ type: 'stanceChanged', figure: figure.id, stance, cost: ACTION_COST }),
  cost: ACTION_COST,
  hint: (_state, _figure, { stance }) =>
    ({ STANDING: 'Stand up', KNEELING: 'Kneel', PRONE: 'Go prone' })[stance],
});

export const turn = figureAction({
  type: 'turn',
  description: 'Turns on the spot. Free when standing, 1 AP when kneeling, 2 AP when prone.',
  fields: { facing: facingSchema(1) },
  able(state, figure) {
    const cost = TURN_COST[figure.stance];
    return cost === 0 && figure.hasTurnedFree
      ? refuse(
          'rc.free',
          () => `${figure.name} has turned for free, and must pay for an action before it turns again.`,
        )
      : checkAfford(state, figure, cost);
  },
  check: (_, figure, { facing }) =>
    facing === figure.facing ? refuse('rc.turn', () => `${figure.name} faces ${facing}° already.`) : null,
  options(state, figure) {
    const atEnemies = enemiesOf(state, figure).map((enemy) => facingTowards(placeOf(figure), placeOf(enemy)));
    return [...new Set([...atEnemies, 0, 90, 180, 270])].map((facing) => ({ facing }));
  },
  form: () => ({}),
  resolve: (play, figure, { facing }) =>
    play.emit({ type: 'figureTurned', figure: figure.id, facing, cost: TURN_COST[figure.stance] }),
  hint: (state, figure, { facing }) => ({
    cost: TURN_COST[figure.stance],
    text: `Turn to ${facing}°`,
    position: pointAhead(placeOf(figure), facing, state.setup.options.baseSize / 2),
  }),
});
