import type { Credential } from './accounts/credentials';
import type { Budget } from './budget';
import type { Service } from './service';

type PartName = Exclude<keyof Service, 'startJobs' | 'stopServing' | 'close'>;

/** The parts of the service that a function uses, by name. It can reach no others. */
export type Parts<Name extends PartName> = Pick<Service, Name>;

/** One request: who makes it, and the parts that serve it. Only a transport, which may run anything, takes them all. */
export interface Call<Name extends PartName = PartName> {
  readonly service: Parts<Name>;
  readonly credential: Credential;
  /** The client's IP address. */
  readonly address: string;
  /** Whether the server is open to this request, which it never is to one that a proxy forwarded. */
  readonly open?: boolean;
  /** Whether it comes straight from a program on this machine. */
  readonly local?: boolean;
  /** Aborts when the client has gone. */
  readonly signal: AbortSignal;
  /** A GraphQL request has one. A REST request does one thing, which its own limits bound. */
  readonly budget?: Budget;
}
