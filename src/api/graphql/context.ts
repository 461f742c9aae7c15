import { Budget } from '../../service/budget';
import type { Call } from '../../service/call';
import type { Extras } from '../../match/publish';
import type { Request } from '../operation';

export interface Context {
  readonly call: Call;
  /** Made by the first resolver. */
  budget?: Budget;
}

/** One field's request. A class, since V8 would keep an object literal's getter, and all it reaches, in its old space. */
export class FieldRequest implements Request {
  readonly service: Call['service'];
  readonly credential: Call['credential'];
  readonly budget: Budget;
  private readonly call: Call;

  constructor(
    context: Context,
    readonly extras: Extras,
  ) {
    this.call = context.call;
    this.service = this.call.service;
    this.credential = this.call.credential;
    this.budget = context.budget ??= new Budget();
  }

  get address(): string {
    return this.call.address;
  }

  get open(): boolean | undefined {
    return this.call.open;
  }

  get local(): boolean | undefined {
    return this.call.local;
  }

  get signal(): AbortSignal {
    return this.call.signal;
  }
}
