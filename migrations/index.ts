import type { MigrationInterface } from 'typeorm';
import { CreateTables1798156800000 } from './1798156800000-create-tables';

/** Oldest first. A released migration is never edited. */
export const MIGRATIONS: (new () => MigrationInterface)[] = [CreateTables1798156800000];
