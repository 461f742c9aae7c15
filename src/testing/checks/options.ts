import assert from 'node:assert/strict';
import Ajv from 'ajv/dist/2020';
import type { Action } from '../../kernel/actions';
import { Random } from '../../kernel/dice';
import { describeIssues, toIssue } from '../../kernel/problems';
import type { Form } from '../../kernel/lister';
import { assertSame, isSame, throughJson } from '../assertions';
import type { Step } from '../play';
import type { Check, Listed, Trial } from '../trial';

/** Well-formed actions that are near misses: each is a listed one, from here or elsewhere, with one field changed. */
export function* nearMisses(trial: Trial, positions: number): Generator<Listed> {
  const random = new Random('unlisted');
  const seen = new Map<string, Action[]>(trial.ruleset.actions.map(({ type }) => [type, []]));
  for (const { legal } of trial.some(400)) for (const action of legal) seen.get(action.type)?.push(action);
  for (const step of trial.some(positions)) {
    const ids: unknown[] = [...step.before.figures.map(({ id }) => id), 'nobody'];
    for (const [type, pool] of seen) {
      const listed = step.legal.filter((action) => action.type === type);
      for (let attempt = 0; attempt < 8 && pool.length > 0; attempt++) {
        const action = { ...random.pick(attempt % 2 && listed.length > 0 ? listed : pool) };
        const field = random.pick(Object.keys(action));
        const own: unknown = Reflect.get(action, field);
        const other: unknown = Reflect.get(random.pick(pool), field);
        Reflect.set(action, field, ids.includes(own) ? random.pick(ids) : (other ?? own));
        if (!trial.referee.parseAction(action).problems) yield { step, action };
      }
    }
  }
}

export const OPTION_CHECKS: Record<string, Check> = {
  'every listed action is well formed, listed once, and accepted'(trial) {
    const { referee } = trial;
    for (const { before, seat, legal } of trial.some(150)) {
      const texts = new Set<string>();
      for (const action of legal) {
        const text = JSON.stringify(action);
        if (texts.has(text)) assert.fail(`${text} is listed twice.`);
        texts.add(text);
        const parsed = referee.parseAction(throughJson(action));
        if (parsed.problems)
          assert.fail(`${text} is listed, and refused: ${describeIssues(parsed.problems.map(toIssue))}`);
        assertSame(parsed.value, action);
        const refusal = referee.judge(before, action, seat);
        if (refusal) assert.fail(`${text} is listed, and refused: ${refusal.explain()}`);
        assert(referee.hint(before, action, seat).text, `No hint for ${action.type}.`);
      }
    }
  },

  'every listed action resolves, and its odds are probabilities'(trial) {
    const { referee, ruleset } = trial;
    const random = new Random('resolve');
    for (const step of trial.some(100)) {
      for (const action of step.legal.filter(() => random.next() < 25 / step.legal.length)) {
        assert(trial.play(step, action).events.length > 0, `A ${action.type} causes no event.`);
        const odds = referee.odds(step.before, action, step.seat);
        for (const each of odds ? [odds, ...(odds.byResponse ?? []).map((response) => response.odds)] : []) {
          for (const { name, probability } of each.outcomes)
            assert(probability >= 0 && probability <= 1, `A ${action.type} gives ${name} as ${probability}.`);
          for (const { rule } of each.modifiers)
            assert(ruleset.rules[rule], `A modifier names "${rule}", which is not in \`rules\`.`);
        }
      }
    }
  },

  'an action that is neither listed nor within a form is refused, by a published rule'(trial) {
    const { referee, ruleset } = trial;
    const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });
    const forms = new Map<Step, Form[]>();
    let refused = 0;
    for (const { step, action } of nearMisses(trial, 120)) {
      const refusal = referee.judge(step.before, action, step.seat);
      if (refusal) {
        refused++;
        assert(ruleset.rules[refusal.rule], `A refusal names "${refusal.rule}", which is not in \`rules\`.`);
        assert(refusal.explain(), `A refusal by "${refusal.rule}" has no words.`);
      } else if (
        !trial.listedAt(step).some((option) => option.type === action.type && isSame(option, action))
      ) {
        const offered = forms.get(step) ?? referee.forms(step.before, step.seat);
        forms.set(step, offered);
        const form = offered.find(
          ({ type, figure }) => type === action.type && figure === (action.figure ?? null),
        );
        assert(
          form && ajv.validate(form.schema, action),
          `${JSON.stringify(action)} is legal, and in no list or form.`,
        );
      }
    }
    trial.assertCovered(refused > 100, `Only ${refused} actions were refused.`);
  },
};
