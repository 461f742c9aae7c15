import { GAME_CHECKS } from './games';
import { HINT_CHECKS } from './hints';
import { LIMIT_CHECKS } from './limits';
import { ODDS_CHECKS } from './odds';
import { OPTION_CHECKS } from './options';
import { SEAT_CHECKS } from './seats';
import { SIGHT_CHECKS } from './sight';
import { STATE_CHECKS } from './states';
import { TEXT_CHECKS } from './texts';

export { playthroughOf } from './playthrough';
export { Trial } from './trial';

/** What holds in every game. Each check is a function of a `Trial` that throws if it does not, and needs no test runner. */
export const CHECKS = {
  ...GAME_CHECKS,
  ...OPTION_CHECKS,
  ...HINT_CHECKS,
  ...ODDS_CHECKS,
  ...STATE_CHECKS,
  ...SIGHT_CHECKS,
  ...SEAT_CHECKS,
  ...TEXT_CHECKS,
  ...LIMIT_CHECKS,
};
