import type { MigrationInterface } from 'typeorm';
import { CreateTables1798156800000 } from './1798156800000-create-tables';
import { StoreOpenings1798500100000 } from './1798500100000-store-openings';
import { KeepFairTime1798500200000 } from './1798500200000-keep-fair-time';
import { AddBotDeadlines1798500300000 } from './1798500300000-add-bot-deadlines';
import { AddScopesAndWebhookUpkeep1798500400000 } from './1798500400000-add-scopes-and-webhook-upkeep';
import { SeatManyPlayers1798500500000 } from './1798500500000-seat-many-players';
import { AddAccountsAndChallenges1798500600000 } from './1798500600000-add-accounts-and-challenges';
import { AddAccountEvents1798500700000 } from './1798500700000-add-account-events';
import { AddTournaments1798500800000 } from './1798500800000-add-tournaments';
import { NoteUnreadableGames1798500900000 } from './1798500900000-note-unreadable-games';

/** Oldest first. A released migration is never edited. */
export const MIGRATIONS: (new () => MigrationInterface)[] = [
  CreateTables1798156800000,
  StoreOpenings1798500100000,
  KeepFairTime1798500200000,
  AddBotDeadlines1798500300000,
  AddScopesAndWebhookUpkeep1798500400000,
  SeatManyPlayers1798500500000,
  AddAccountsAndChallenges1798500600000,
  AddAccountEvents1798500700000,
  AddTournaments1798500800000,
  NoteUnreadableGames1798500900000,
];
