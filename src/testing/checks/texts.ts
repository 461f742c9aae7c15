import { Random } from '../../kernel/dice';
import { isEnd, isRoll, totalsOf } from '../../kernel/events';
import { partsOf } from '../../kernel/invariants';
import type { Ruleset } from '../../kernel/ruleset';
import { namerOf, type State } from '../../kernel/state';
import { assertNone } from '../assertions';
import { sample, type PlayedGame, type Step } from '../play';
import type { Check, Trial } from '../trial';
import { nearMisses } from './options';

/** `moveAndFire`, `HIGH_KICK`, `dh.fire.eye` or anything in backticks. */
const CODE = /\b[a-z]+[A-Z]\w*|\b[A-Z]+_[A-Z_]+|\b[a-z]{2,}(\.[a-z]\w+)+|`.*?`/;

/** Gives a function that finds, in a text about this game, a word that is meant for programs. */
function proofreaderOf(
  ruleset: Ruleset,
  { scenario, steps, end }: PlayedGame,
): (text: string) => string | undefined {
  const parts = partsOf([
    scenario,
    end,
    ruleset.view(end, null),
    steps.map(({ action, events }) => [action, events]),
  ]);
  const texts = (wanted: (field: string, text: string) => boolean): string[] =>
    parts.flatMap(([field, part]) => (typeof part === 'string' && wanted(field, part) ? part : []));
  // A figure that its scenario gives no name goes by its id. Other ids of one word are mostly plain nouns.
  const figures = new Map(end.figures.map(({ id, name }) => [id, name]));
  const ids = texts(
    (field, id) => field === 'id' && (figures.has(id) ? id.length > 2 : /[-\d]/.test(id) && /[a-z]/.test(id)),
  );
  const barred = new Set([...ids, ...texts((_, part) => /^[A-Z]{4,}$/.test(part))]);
  const names = new Set([
    ...figures.values(),
    ...ruleset.seats(end),
    ...texts((field, name) => field === 'name' && !ids.includes(name)),
  ]);
  for (const name of names) for (const word of name.split(' ')) barred.delete(word);
  return (text) =>
    text
      .match(/[\w-]+(\.[a-z]\w+)*|`.*?`/g)
      ?.find((word) => barred.has(word) || (CODE.test(word) && !names.has(word)));
}

/** Every kind of text that people read in one position, each with where it comes from. */
function* textsAt(
  { referee, ruleset }: Trial,
  { before, seat, legal }: Step,
  random: Random,
): Generator<[string, string]> {
  const view = referee.view(before, referee.isHiding(before) ? seat : null);
  yield ['prompt', ruleset.prompt(before, seat)];
  yield ['summary', view.summary];
  for (const { summary } of view.figures) yield ["figure's summary", summary];
  for (const { label } of view.board.markers) yield ["marker's label", label];
  for (const action of sample(legal, 12, random))
    yield [`hint of ${action.type}`, referee.hint(before, action, seat).text];
}

export const TEXT_CHECKS: Record<string, Check> = {
  'texts show no id, enum key or option key'(trial) {
    const { referee, ruleset, games } = trial;
    const random = new Random('texts');
    const proofreaders = new Map(games.map((game) => [game.end.setup, proofreaderOf(ruleset, game)]));
    const faults = new Map<string, string>();
    const read = (state: State, where: string, text = ''): void => {
      const word = proofreaders.get(state.setup)?.(text);
      if (word) faults.set(where, `The ${where} shows ${word}: ${text}`);
    };
    const openings = games.map(({ end, opening }) => ({ after: end, events: opening }));
    for (const { after, events } of [...trial.steps, ...openings]) {
      const name = namerOf(after, ruleset);
      // The end of a game is the kernel's to word.
      for (const event of events.filter((each) => !isEnd(each)))
        read(after, `text of ${event.type}`, referee.teller.publishEvent(event, true, name).text);
    }
    for (const step of trial.some(100))
      for (const [where, text] of textsAt(trial, step, random)) read(step.before, where, text);
    for (const { step, action } of trial.optionsOfEachType(10, 'texts')) {
      const { before, seat } = step;
      read(before, `hint of ${action.type}`, referee.hint(before, action, seat).text);
      read(before, `assumption of ${action.type}`, referee.odds(before, action, seat)?.assumes);
    }
    for (const { step, action } of nearMisses(trial, 40)) {
      const refusal = referee.judge(step.before, action, step.seat);
      // It may quote an id that it was sent, where that names nothing that would do.
      if (refusal)
        read(step.before, `refusal by ${refusal.rule}`, refusal.explain().replace(/"[\w-]+"/g, ''));
    }
    // The page explains a modifier or a refusal with its rule's text.
    for (const [id, { text }] of Object.entries(ruleset.rules)) {
      const [word] = CODE.exec(text) ?? [];
      if (word) faults.set(id, `The rule ${id} shows ${word}.`);
    }
    assertNone(faults.values());
  },

  'no text asks for a number that the dice cannot show'({ referee, ruleset, steps }) {
    const faults = [];
    for (const { after, events } of steps) {
      for (const event of events) {
        const { text } = referee.teller.publishEvent(event, true, namerOf(after, ruleset));
        const [, asked] = /\bneed(?:s|ing|ed) ([-−]?\d+)/.exec(text) ?? [];
        const { lowest, highest } = isRoll(event)
          ? totalsOf(event, ruleset)
          : { lowest: 1, highest: Infinity };
        if (asked && !(Number(asked) >= lowest && Number(asked) <= highest)) faults.push(text);
      }
    }
    assertNone(faults);
  },
};
