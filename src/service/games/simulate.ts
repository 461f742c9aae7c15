import type { TableRoll } from '../../kernel/dice';
import { newSeed } from '../../match/committed-dice';
import { badField } from '../../match/failure';
import { hidesFrom, viewFor } from '../../match/knowledge';
import type { Extras } from '../../match/publish';
import { requireScenario, type DraftParts, type ScenarioSource } from './drafts';
import type { ReadyJson } from '../json/json-text';
import { task } from '../workers/tasks';
import { deliver } from './queries';
import { openGame, requireNoSecret } from './read';
import type { Call } from '../call';
import type { Simulated, Simulation } from '../workers/simulation';

interface SimulationRequest extends ScenarioSource, Pick<Simulation, 'steps'> {
  readonly gameId?: string;
  readonly state?: object;
  readonly version?: number;
  readonly seed?: string;
  readonly rolls?: readonly TableRoll[];
}

export async function simulate(
  call: Call<DraftParts>,
  request: SimulationRequest,
  extras: Extras,
): Promise<Simulated | ReadyJson> {
  const { steps, seed = newSeed() } = request;
  return deliver(call, task('simulate', { from: await startOf(call, request), steps, seed, extras }));
}

async function startOf(call: Call<DraftParts>, request: SimulationRequest): Promise<Simulation['from']> {
  const { gameId, state, version, rolls } = request;
  const refuseBeside = (start: string, ...fields: (keyof SimulationRequest)[]): void => {
    const needless = fields.find((field) => request[field] !== undefined);
    if (needless) throw badField(`cannot go with a ${start}`, needless);
  };
  if (state !== undefined) {
    refuseBeside('state', 'gameId', 'scenario', 'options', 'rolls');
    return { uploaded: state, version: version ?? 0 };
  }
  if (gameId === undefined) {
    if (request.scenario === undefined)
      throw badField('is required, unless there is a gameId or a state', 'scenario');
    if (version !== undefined) throw badField('goes only with a gameId or a state', 'version');
    return { scenario: await requireScenario(call, request), rolls };
  }
  refuseBeside('gameId', 'scenario', 'options', 'rolls');
  const { match, reader } = await openGame(call, gameId, version);
  requireNoSecret(match);
  const hidden = hidesFrom(match, reader);
  return {
    view: hidden ? viewFor(match, reader) : match.referee.omniscient.view(match.state, null),
    reader: hidden ? reader : undefined,
    version: match.version,
    result: match.state.result,
  };
}
