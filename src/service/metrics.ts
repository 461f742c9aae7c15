import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What /metrics shows. No label holds anything that a client chose, so their number is bounded. */
export class Metrics {
  readonly registry: Registry = new Registry();
  private readonly registers = [this.registry];

  readonly requests: Histogram<'operation' | 'status'> = new Histogram({
    name: 'turnkeeper_request_duration_seconds',
    help: 'HTTP requests and WebSocket operations, by status. Long polls and streams count for as long as they stay open.',
    labelNames: ['operation', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers: this.registers,
  });

  readonly batches: Histogram = new Histogram({
    name: 'turnkeeper_commit_batch_entries',
    help: 'Log entries in each group commit.',
    buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256],
    registers: this.registers,
  });

  readonly entries: Counter<'ruleset' | 'by'> = this.counter('log_entries', 'Log entries committed.', [
    'ruleset',
    'by',
  ]);
  readonly gamesCreated: Counter<'ruleset'> = this.counter('games_created', 'Games created.', ['ruleset']);
  readonly visibility: Counter<'tier'> = this.counter(
    'visibility_sets',
    'Visibility sets, by where they came from.',
    ['tier'],
  );
  readonly deliveries: Counter<'outcome'> = this.counter(
    'webhook_attempts',
    'Attempts to deliver a webhook.',
    ['outcome'],
  );

  /** A figure that is read when the metrics are. */
  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `turnkeeper_${name}`,
      help,
      registers: this.registers,
      collect: () => gauge.set(read()),
    });
  }

  /** A running total that is kept elsewhere. */
  total(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      counter.reset();
      counter.inc(read());
    };
    const counter: Counter = new Counter({
      name: `turnkeeper_${name}_total`,
      help,
      registers: this.registers,
      collect,
    });
  }

  private counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    return new Counter({ name: `turnkeeper_${name}_total`, help, labelNames, registers: this.registers });
  }
}
