import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020';
import { Random } from '../../../src/kernel/dice';
import { assertSame, isSame, throughJson, type Trial } from './trial';

/** Well-formed actions that are near misses: each is a listed one, from here or elsewhere, with one field changed. */
export function* nearMisses(trial: Trial, positions) {
  const random = new Random('unlisted');
  const seen = new Map(trial.ruleset.actions.map(({ type }) => [type, []]));
  for (const { legal } of trial.some(400)) for (const action of legal) seen.get(action.type).push(action);
  for (const { before, legal } of trial.some(positions)) {
    const ids = [...before.figures.map(({ id }) => id), 'nobody'];
    for (const [type, pool] of seen) {
      const listed = legal.filter((action) => action.type === type);
      for (let attempt = 0; attempt < 8; attempt++) {
        const action = { ...random.pick(attempt % 2 && listed.length > 0 ? listed : pool) };
        const field = random.pick(Object.keys(action));
        const other = random.pick(pool)[field];
        action[field] = ids.includes(action[field]) ? random.pick(ids) : (other ?? action[field]);
        if (!trial.referee.parseAction(action).problems) yield { before, listed, action };
      }
    }
  }
}

export const OPTION_CHECKS = {
  'every listed action is well formed, listed once, and accepted'(trial: Trial) {
    const { referee } = trial;
    for (const { before, legal } of trial.some(150)) {
      assert.equal(new Set(legal.map((action) => JSON.stringify(action))).size, legal.length);
      for (const action of legal) {
        assertSame(referee.parseAction(throughJson(action)), { value: action });
        const refusal = referee.judge(before, action);
        if (refusal) assert.fail(`${JSON.stringify(action)} is listed, and refused: ${refusal.explain()}`);
        assert(referee.hint(before, action).text, `No hint for ${action.type}.`);
      }
    }
  },

  'every listed action resolves, and its odds are probabilities'(trial: Trial) {
    const { referee, ruleset } = trial;
    const random = new Random('resolve');
    for (const { before, legal } of trial.some(100)) {
      for (const action of legal.filter(() => random.next() < 25 / legal.length)) {
        assert(trial.play(before, action).events.length > 0, `A ${action.type} causes no event.`);
        const odds = referee.odds(before, action);
        for (const each of odds ? [odds, ...(odds.byResponse ?? []).map((response) => response.odds)] : []) {
          assertSame(
            each.outcomes.filter(({ probability }) => !(probability >= 0 && probability <= 1)),
            [],
          );
          assertSame(
            each.modifiers.filter(({ rule }) => !ruleset.rules[rule]),
            [],
          );
        }
      }
    }
  },

  'an action that is neither listed nor within a form is refused, by a published rule'(trial: Trial) {
    const { referee, ruleset } = trial;
    const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
    const forms = new Map();
    let refused = 0;
    for (const { before, listed, action } of nearMisses(trial, 120)) {
      const refusal = referee.judge(before, action);
      if (refusal) {
        refused++;
        assert(ruleset.rules[refusal.rule] && refusal.explain(), `Unpublished: ${refusal.rule}`);
      } else if (!listed.some((option) => isSame(option, action))) {
        if (!forms.has(before)) forms.set(before, referee.forms(before));
        const form = forms
          .get(before)
          .find(({ type, figure }) => type === action.type && figure === (action.figure ?? null));
        assert(
          form && ajv.validate(form.schema, action),
          `${JSON.stringify(action)} is legal, and in no list or form.`,
        );
      }
    }
    assert(refused > 100, `Only ${refused} actions were refused.`);
  },
};
