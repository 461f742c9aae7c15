import { facingOf, facingSchema, HEX_FACINGS, hexAhead, hexsideName, placeOf } from '../../../sdk';
import { withAim } from '../events/combat';
import { oddsOfCoverFire } from './cover-odds';
import { aimSchema, aimsOf, checkShooter } from './shooting';
import { COST } from '../tables';
import { checkAfford, figureAction, refuseFigure } from '../vocabulary';

export const coverFire = figureAction({
  type: 'coverFire',
  description:
    'Covers a 60° cone against the first Fuzzy to move in it within range. 1 Point, and any Aim Points.',
  fields: {
    facing: facingSchema(60).describe('The middle of the cone, in degrees clockwise from north.'),
    aim: aimSchema,
  },
  able(state, marine) {
    if (marine.coverAim === null) return checkShooter(state, marine);
    return refuseFigure('dr.coverFire.held', marine, `covers the ${hexsideName(facingOf(marine))} already.`);
  },
  check: (_, marine, { aim }) => checkAfford(marine, COST.attack + aim, 'dr.coverFire'),
  options(_, marine) {
    const cones = [];
    for (const aim of aimsOf(marine))
      for (const facing of HEX_FACINGS) cones.push({ type: 'coverFire', figure: marine.id, facing, aim });
    return cones;
  },
  optionsAreLegal: true,
  resolve: (play, marine, { facing, aim }) =>
    play.emit({ type: 'coverFireSet', figure: marine.id, facing, aimPoints: aim, cost: COST.attack + aim }),
  odds: (state, marine, { facing, aim }) => oddsOfCoverFire(state, marine, facing, aim),
  hint: (_, marine, { facing, aim }) => ({
    cost: COST.attack + aim,
    text: `Cover the ${hexsideName(facing)}${withAim(aim)}`,
    position: hexAhead(placeOf(marine), facing),
  }),
});
