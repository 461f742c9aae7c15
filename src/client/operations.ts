import type { LineOfSight } from '../kernel/sight';
import type { GameRecord } from '../match/record';
import type { Verification } from '../match/verify';
import type * as Out from './answers';
import type { Game, LegalActions, LogEntry } from './game';
import type * as In from './requests';
import { Transport, v1, type Call, type ClientOptions, type Repeat } from './transport';

function pathOfScenario(id: string): string {
  const [ruleset = '', ...name] = id.split('/');
  return v1`/scenarios/${ruleset}/${name.join('/')}`;
}

/** One method for each REST operation, under its name in openapi.yaml. */
export class Operations {
  protected readonly transport: Transport;

  constructor(options: ClientOptions) {
    this.transport = new Transport(options);
  }

  rulesets(options?: In.CallOptions): Promise<Out.List<Out.Ruleset>> {
    return this.get(v1`/rulesets`, options);
  }

  ruleset(id: string, options?: In.CallOptions): Promise<Out.Ruleset> {
    return this.get(v1`/rulesets/${id}`, options);
  }

  /** A built-in or saved scenario, by its whole id, ready to edit and send back. */
  scenario(id: string, options?: In.CallOptions): Promise<Out.JsonObject> {
    return this.get(pathOfScenario(id), options);
  }

  scenarioSvg(id: string, options?: In.CallOptions): Promise<string> {
    return this.getText(`${pathOfScenario(id)}/board.svg`, options);
  }

  validateScenario(source: In.ScenarioSource, options?: In.CallOptions): Promise<Out.Validation> {
    return this.post(v1`/scenarios/validate`, 'HARMLESS', source, options);
  }

  createGame(request: In.GameRequest, options?: In.WriteOptions): Promise<Out.CreatedGame> {
    return this.post(v1`/games`, 'KEYED', request, options);
  }

  /** A whole round, all or nothing. */
  createGames(
    items: readonly In.GameRequest[],
    options?: In.WriteOptions,
  ): Promise<Out.List<Out.CreatedGame>> {
    return this.post(v1`/games/batch`, 'KEYED', { items }, options);
  }

  forkGame(
    gameId: string,
    request: In.ForkRequest = {},
    options?: In.WriteOptions,
  ): Promise<Out.CreatedGame> {
    return this.post(v1`/games/${gameId}/forks`, 'KEYED', request, options);
  }

  game(gameId: string, query?: In.AtVersion): Promise<Game> {
    return this.get(v1`/games/${gameId}`, query);
  }

  legalActions(gameId: string, query?: In.AtVersion & In.AsSeat & In.Extras): Promise<LegalActions> {
    return this.get(v1`/games/${gameId}/legal-actions`, query);
  }

  lineOfSight(gameId: string, query: In.Viewpoint & { readonly to: string }): Promise<LineOfSight> {
    return this.get(v1`/games/${gameId}/line-of-sight`, query);
  }

  visibility(gameId: string, query: In.Viewpoint): Promise<Out.Visibility> {
    return this.get(v1`/games/${gameId}/visibility`, query);
  }

  reach(gameId: string, query: In.AtVersion & { readonly figure: string }): Promise<Out.Reach> {
    return this.get(v1`/games/${gameId}/reach`, query);
  }

  advice(
    gameId: string,
    query: In.AtVersion & In.AsSeat & { readonly figure: string; readonly to: string },
  ): Promise<Out.Advice> {
    return this.get(v1`/games/${gameId}/advice`, query);
  }

  log(
    gameId: string,
    query?: In.AtVersion & In.Paging & { readonly after?: number },
  ): Promise<Out.Page<LogEntry>> {
    return this.get(v1`/games/${gameId}/log`, query);
  }

  boardSvg(gameId: string, query?: In.AtVersion & { readonly visibleFrom?: string }): Promise<string> {
    return this.getText(v1`/games/${gameId}/board.svg`, query);
  }

  /** Answers once the action is committed or, with `wait`, once it is the caller's turn again. */
  submitAction<O extends In.Omittable = never>(
    gameId: string,
    submission: In.Submission,
    options?: In.WriteOptions & In.Waiting & In.Extras & In.Omits<O>,
  ): Promise<Out.Without<Out.Submitted, O>> {
    return this.post(v1`/games/${gameId}/actions`, 'KEYED', submission, options);
  }

  previewAction(gameId: string, submission: In.Submission, options?: In.CallOptions): Promise<Out.Preview> {
    return this.post(v1`/games/${gameId}/actions/preview`, 'HARMLESS', submission, options);
  }

  turn<O extends In.Omittable = never>(
    gameId: string,
    query?: In.CallOptions & In.Waiting & In.AsSeat & In.Extras & In.Omits<O>,
  ): Promise<Out.Without<Out.Turn, O>> {
    return this.get(v1`/games/${gameId}/turn`, query);
  }

  myTurns<O extends In.Omittable = never>(
    query?: In.Selection & In.Waiting & In.Extras & In.Omits<O> & { readonly limit?: number },
  ): Promise<Out.TurnList<O>> {
    return this.get(v1`/me/turns`, query);
  }

  /** Checks in, in a game whose clock has `graceMs`. Waiting for a turn does so too. */
  ready(gameId: string, { seat, ...options }: In.CallOptions & In.AsSeat = {}): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/ready`, 'HARMLESS', { seat }, options);
  }

  resign(gameId: string, { seat, ...options }: In.WriteOptions & In.AsSeat = {}): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/resign`, 'KEYED', { seat }, options);
  }

  makeOffer(gameId: string, offer: In.OfferRequest, options?: In.WriteOptions): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/offers`, 'KEYED', offer, options);
  }

  acceptOffer(gameId: string, answer: In.OfferAnswer = {}, options?: In.WriteOptions): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/offers/accept`, 'KEYED', answer, options);
  }

  /** For the seat that made the offer, this withdraws it. */
  declineOffer(
    gameId: string,
    answer: In.OfferAnswer = {},
    options?: In.WriteOptions,
  ): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/offers/decline`, 'KEYED', answer, options);
  }

  simulate(request: In.SimulationRequest, options?: In.CallOptions & In.Extras): Promise<Out.Simulation> {
    return this.post(v1`/simulate`, 'HARMLESS', request, options);
  }

  adjudicate(gameId: string, ruling: In.Adjudication, options?: In.WriteOptions): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/adjudicate`, 'KEYED', ruling, options);
  }

  rewind(
    gameId: string,
    ruling: { readonly toVersion: number; readonly note: string },
    options?: In.WriteOptions,
  ): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/rewind`, 'KEYED', ruling, options);
  }

  pause(gameId: string, options?: In.WriteOptions): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/pause`, 'KEYED', {}, options);
  }

  resume(gameId: string, options?: In.WriteOptions): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/resume`, 'KEYED', {}, options);
  }

  addTime(
    gameId: string,
    grant: { readonly seat: string; readonly ms: number },
    options?: In.WriteOptions,
  ): Promise<Out.Recorded> {
    return this.post(v1`/games/${gameId}/add-time`, 'KEYED', grant, options);
  }

  replaceSeatToken(gameId: string, seat: string, options?: In.CallOptions): Promise<Out.ReplacedToken> {
    return this.post(v1`/games/${gameId}/seats/${seat}/token`, 'TWICE', {}, options);
  }

  games<O extends In.Omittable = never>(query?: In.GameQuery & In.Omits<O>): Promise<Out.GamePage<O>> {
    return this.get(v1`/games`, query);
  }

  standings(query?: In.Selection): Promise<Out.List<Out.Standing>> {
    return this.get(v1`/standings`, query);
  }

  exportGame(gameId: string, options?: In.CallOptions): Promise<GameRecord> {
    return this.get(v1`/games/${gameId}/export`, options);
  }

  verifyGame(record: GameRecord, options?: In.CallOptions): Promise<Verification> {
    return this.post(v1`/verify`, 'HARMLESS', record, options);
  }

  importGame(
    record: GameRecord,
    options?: In.WriteOptions & { readonly private?: boolean },
  ): Promise<Out.CreatedGame> {
    return this.post(v1`/games/import`, 'KEYED', record, options);
  }

  createWebhook(request: In.WebhookRequest, options?: In.CallOptions): Promise<Out.CreatedWebhook> {
    return this.post(v1`/webhooks`, 'TWICE', request, options);
  }

  webhooks(options?: In.CallOptions): Promise<Out.List<Out.Webhook>> {
    return this.get(v1`/webhooks`, options);
  }

  webhook(id: string, options?: In.CallOptions): Promise<Out.Webhook> {
    return this.get(v1`/webhooks/${id}`, options);
  }

  /** A repeat would be refused as NOT_FOUND, which would pass a success off as a failure. */
  deleteWebhook(id: string, options?: In.CallOptions): Promise<Out.Webhook> {
    return this.delete(v1`/webhooks/${id}`, 'TWICE', options);
  }

  /** For 24 hours, messages are signed with the old secret too. */
  rotateWebhookSecret(id: string, options?: In.CallOptions): Promise<Out.CreatedWebhook> {
    return this.post(v1`/webhooks/${id}/rotate-secret`, 'TWICE', {}, options);
  }

  enableWebhook(id: string, options?: In.CallOptions): Promise<Out.Webhook> {
    return this.post(v1`/webhooks/${id}/enable`, 'HARMLESS', {}, options);
  }

  webhookDeliveries(id: string, query?: In.Paging): Promise<Out.Page<Out.Delivery>> {
    return this.get(v1`/webhooks/${id}/deliveries`, query);
  }

  protected get<Answer>(path: string, options: Call['options']): Promise<Answer> {
    return this.transport.json({ method: 'GET', path, repeat: 'HARMLESS', options });
  }

  protected delete<Answer>(path: string, repeat: Repeat, options: Call['options']): Promise<Answer> {
    return this.transport.json({ method: 'DELETE', path, repeat, options });
  }

  protected getText(path: string, options: Call['options']): Promise<string> {
    return this.transport.send({ method: 'GET', path, repeat: 'HARMLESS', options }, (response) =>
      response.text(),
    );
  }

  protected post<Answer>(
    path: string,
    repeat: Repeat,
    body: object,
    options: Call['options'],
  ): Promise<Answer> {
    return this.transport.json({ method: 'POST', path, repeat, body, options });
  }
}
