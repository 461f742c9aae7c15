/**
 * `turnkeeper/client`: the REST API, typed, for Node and for browsers.
 *
 * @packageDocumentation
 */
export { Client } from './client';
export { ApiError, ConnectionError } from './errors';
export { isGameOf } from './game';

export type { HexBoard } from '../boards/hex/view';
export type { SquareBoard } from '../boards/square/view';
export type { TableBoard } from '../boards/table/view';
export type { Hint } from '../kernel/actions';
export type { TableRoll } from '../kernel/dice';
export type { Odds } from '../kernel/odds';
export type { Form } from '../kernel/lister';
export type { Position } from '../kernel/schema';
export type { LineOfSight } from '../kernel/sight';
export type { PublishedResult as Result } from '../kernel/state';
export type { FigureView as Figure, Marker } from '../kernel/view';
export type { Awaiting } from '../match/published';
export type { GameRecord } from '../match/record';
export type { Seat, TimeControl } from '../match/setup';
export type { Verification } from '../match/verify';
export type * from './account-types';
export type * from './answers';
export type { StreamOptions } from './follow';
export type { Action, Bot, Game, GameEvent, LegalActions, LogEntry, Option, RulesetId, State } from './game';
export type { PlayMyTurnsOptions, PlayOptions } from './play';
export type { RecordQuery, RecordWithDecisions } from './records';
export type * from './requests';
export type * from './stream-types';
export type * from './tournament-types';
export type { ClientOptions } from './transport';
