import { inWords, moveLimits, refuse } from '../../../sdk';
import { sufferLoss } from './damage';
import { oddsOfAnswer } from './forecast';
import { hintOfMove } from '../movement/movement';
import { oddsOfReroll } from './odds';
import {
  checkReaction,
  dodgerOf,
  askedToReact,
  nextToReact,
  REACT_FIELDS,
  reactionOptions,
  reactionsTo,
  takeReaction,
  threatIn,
} from './reactions';
import { structureDue } from '../turn/regroup';
import { keepRoll } from './rolling';
import { pay, spendsOf } from '../turn/spending';
import { opponentOf, weaponOf } from '../state';
import { PRICES } from '../tables';
import { figureAction, seatAction } from '../vocabulary';

export const react = figureAction({
  type: 'react',
  description: "Answers an enemy's attack, or its move into base contact.",
  fields: REACT_FIELDS,
  decisions: ['REACT'],
  check: checkReaction,
  options: (state, figure) => reactionOptions(state, figure, spendsOf(state, figure)),
  form: (state, figure) => ({
    reaction: { enum: reactionsTo(threatIn(state)) },
    spend: { enum: spendsOf(state, figure) },
    ...moveLimits(dodgerOf(state, figure)),
  }),
  resolve(play, figure, action) {
    if (pay(play, figure, action.spend)) takeReaction(play, figure, action);
  },
  odds: oddsOfAnswer,
  hint(state, _figure, action) {
    const { reaction, weapon, spend } = action;
    const paying = spend === 'IMPETUS' ? 'With Impetus: ' : 'React: ';
    if (reaction === 'DODGE') return { ...PRICES[spend], ...hintOfMove(`${paying}dodge`, action) };
    return {
      ...PRICES[spend],
      text: `${paying}${inWords(reaction)}${weapon === undefined ? '' : ` with the ${weaponOf(state, weapon).name}`}`,
    };
  },
});

export const decline = seatAction({
  type: 'decline',
  description:
    'Turns down what the rules offer: a reaction, a reroll, a Bodyguard, an Evade move, a follow-up or a call-in.',
  decisions: ['REACT', 'REROLL', 'TAKE_LOSS', 'EVADE_MOVE', 'FOLLOW_UP', 'CALL_IN'],
  able(state) {
    const due = structureDue(state);
    return due
      ? refuse(
          'zg.structures',
          () => `Destroying structures wins this game, so the ${due.name} must be called in.`,
        )
      : null;
  },
  resolve(play, seat) {
    const frame = play.state.stack.at(-1);
    if (!frame) play.emit({ type: 'turnPassed', seat: opponentOf(play.state, seat) });
    else if (frame.step === 'CALL_IN') play.emit({ type: 'regroupEnded', seat });
    else if (frame.step === 'EVADE') play.emit({ type: 'stoodFast', figure: frame.figure });
    else if (frame.step === 'REROLL') keepRoll(play, frame);
    else if (frame.step === 'LOSS') sufferLoss(play);
    else {
      const { id } = askedToReact(play.state, threatIn(play.state));
      play.emit({ type: 'reactionDeclined', figure: id });
    }
  },
  odds(state) {
    const step = state.stack.at(-1)?.step;
    if (step === 'REROLL') return oddsOfReroll(state, 'NOTHING');
    const asked = step === 'ATTACK' && nextToReact(state, threatIn(state));
    return asked ? oddsOfAnswer(state, asked, null) : null;
  },
  hint: () => 'Decline',
});
