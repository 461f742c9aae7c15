import type { TableRoll } from '../kernel/dice';
import { newSeed } from '../records/committed-dice';
import { badField } from '../records/failure';
import type { Extras } from '../records/publish';
import { requireScenario, type ScenarioSource } from './drafts';
import type { ReadyJson } from './json-text';
import { openGame, requireNoSecret } from './reading';
import type { Call } from './service';
import type { Simulated, Simulation } from './simulation';

interface SimulationRequest extends ScenarioSource, Pick<Simulation, 'steps'> {
  readonly gameId?: string;
  readonly version?: number;
  readonly seed?: string;
  readonly rolls?: readonly TableRoll[];
}

export async function simulate(
  call: Call,
  request: SimulationRequest,
  extras: Extras,
): Promise<Simulated | ReadyJson> {
  const { steps, seed = newSeed() } = request;
  return call.service.workshop.answer(
    'simulate',
    { from: await startOf(call, request), steps, seed, extras },
    call.budget,
  );
}

async function startOf(call: Call, request: SimulationRequest): Promise<Simulation['from']> {
  const { gameId, version, rolls } = request;
  if (gameId === undefined) {
    if (request.scenario === undefined) throw badField('is required, unless there is a gameId', 'scenario');
    if (version !== undefined) throw badField('goes only with a gameId', 'version');
    return { scenario: await requireScenario(call.service, request), rolls };
  }
  const needless = (['scenario', 'options', 'rolls'] as const).find((field) => request[field] !== undefined);
  if (needless) throw badField('cannot go with a gameId', needless);
  const { match } = await openGame(call, gameId, version);
  requireNoSecret(match);
  return {
    view: match.referee.ruleset.view(match.state, null),
    version: match.version,
    result: match.state.result,
  };
}
