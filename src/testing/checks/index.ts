import type { Check } from '../trial';
import { GAME_CHECKS, WHOLE_SUITE_CHECKS } from './games';
import { HIDING_CHECKS } from './hiding';
import { HINT_CHECKS } from './hints';
import { LIMIT_CHECKS } from './limits';
import { ODDS_CHECKS } from './odds';
import { OPTION_CHECKS } from './options';
import { SEAT_CHECKS } from './seats';
import { SECRET_CHECKS } from './secrets';
import { SIGHT_CHECKS } from './sight';
import { STATE_CHECKS } from './states';
import { TEXT_CHECKS } from './texts';

/** What holds in every game. A fault in an earlier one often shows in later ones too. */
export const CHECKS: Readonly<Record<string, Check>> = {
  ...STATE_CHECKS,
  ...OPTION_CHECKS,
  ...SECRET_CHECKS,
  ...HIDING_CHECKS,
  ...ODDS_CHECKS,
  ...GAME_CHECKS,
  ...HINT_CHECKS,
  ...SIGHT_CHECKS,
  ...SEAT_CHECKS,
  ...TEXT_CHECKS,
  ...LIMIT_CHECKS,
  ...WHOLE_SUITE_CHECKS,
};
