import cases from '../fixtures/dark-horizon-cases.json';
import { useServer } from '../support/server';

const api = useServer();

const TRANSPORTS = {
  async REST({ path }, token, { action, rolls }) {
    const { status, body } = await api.post(`${path}/actions`, { action, rolls }, token);
    return status === 200 ? null : body;
  },
  async 'typed GraphQL mutations'({ id }, token, { action: { type, ...input }, rolls }) {
    const name = `arkHorizon${type[0].toUpperCase()}${type.slice(1)}`;
    const { errors } = await api.graphql(
      `mutation ($id: ID!, $input: D${name}Input!, $rolls: [RollInput!]) {
        d${name}(gameId: $id, input: $input, rolls: $rolls) { version events { __typename text } }
      }`,
      { id, input, rolls },
      token,
    );
    return errors?.[0].extensions ?? null;
  },
};

describe.each(Object.entries(TRANSPORTS))(
  'the worked cases of Dark Horizon, over %s',
  (_transport, submit) => {
    test.each(cases)('$name', async ({ scenario, steps, expect: expected }) => {
      const created = await api.create({ scenario, diceMode: 'TABLE' });
      const read = async () => (await api.get(created.path).expect(200)).body;
      for (const step of steps) {
        const before = step.refused && (await read());
        const refusal = await submit(created, created.tokens[step.seat], step);
        if (!step.refused) {
          expect(refusal).toBeNull();
          continue;
        }
        expect(refusal).toMatchObject({ status: 422, code: 'ILLEGAL_ACTION', rule: step.refused });
        expect(await read()).toEqual(before);
      }

      const { state, awaiting, result, version } = await read();
      expect(version).toBe(steps.filter((step) => !step.refused).length);
      expect({
        ...state,
        result,
        awaiting: awaiting[0]?.seat,
        figures: Object.fromEntries(state.figures.map((figure) => [figure.id, figure])),
        openDoors: state.doors.filter(({ open }) => open).map(({ position: { x, y } }) => `${x},${y}`),
      }).toMatchObject(expected);
    });
  },
);
