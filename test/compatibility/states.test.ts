import { Random } from '../../src/kernel/dice';
import { cloneState } from '../../src/kernel/state';
import { fold, openMatch } from '../../src/match/match';
import { publishGame, STRANGER } from '../../src/match/publish';
import { recordSchema } from '../../src/match/record';
import { replayRecord } from '../../src/match/verify';
import { BUILT_IN } from '../../src/rulesets/registry';
import { pickAction } from '../support/random-play';
import { kept, releases } from './releases';
import { stateDigests } from './state-digest';

/** Play goes on from every so many versions, so that it resumes in the middle of all sorts of actions. */
const STRIDE = 7;

describe.each(releases())('a game that release %s stored', (release) => {
  const { fields, games } = JSON.parse(kept(release, 'states.json'));
  const known = new Set(fields);
  const digestOf = stateDigests((field) => known.has(field));

  test.each(games)(
    '$name shows the same state at every version, verifies, and plays on',
    ({ record, digests }) => {
      const random = new Random(0);
      let match = openMatch(BUILT_IN, record.log[0]);
      for (const entry of record.log) {
        match = fold(match, [entry]);
        const { referee, version } = match;
        const digest = digestOf(publishGame(match, {}, STRANGER));
        if (!entry.concealed && digest !== digests[version])
          throw new Error(`The state has changed at version ${version}.`);
        if (version % STRIDE !== 0 || entry.concealed) continue;
        const state = cloneState(match.state);
        for (let step = 0; step < 2 && !state.result; step++) {
          const action =
            step === 0 ? pickAction(referee.legalActions(state), random) : referee.ruleset.passive(state);
          expect(referee.judge(state, action)?.explain()).toBeUndefined();
          referee.apply(state, action, random);
        }
      }
      const { verification } = replayRecord(BUILT_IN, recordSchema.parse(record));
      expect(verification).toMatchObject({ problems: [], valid: true, recordHash: record.recordHash });
    },
  );
});
