import type { Position } from './api';

// Reads the parts of an answer whose shape only a ruleset knows.

export function recordOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

export function positionOf(value: unknown): Position | null {
  const { x, y } = recordOf(value);
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : null;
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
