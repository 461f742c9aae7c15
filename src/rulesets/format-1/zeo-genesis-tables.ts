import type { Line } from './common';

export type Profile = Line & { readonly name: string } & Readonly<
    Record<'base' | 'height' | 'cohesion' | 'impetus', number>
  >;

// prettier-ignore
const PLAIN_MODEL = { drone: false, arsenal: [], skills: [], speed: 0, target: 0, armor: 0, melee: 0, defenses: 0, activations: 0, impetus: 0, cohesion: 0, facility: null, deployable: false, damageRating: 0 };

// prettier-ignore
export const PROFILES: readonly Profile[] = [
  { id: 'stormer-alpha', name: 'Stormer Alpha', faction: 'GUARDCORPS', modelType: 'ZEOFORM', base: 2.4, height: 3, arsenal: ['claviger', 'claviger-smart', 'krait'], skills: ['TEAM_LEADER'], speed: 6, target: 5, armor: 5, melee: 3, defenses: 3, activations: 2, impetus: 1, cohesion: 3 },
  { id: 'stormer-bravo', name: 'Stormer Bravo', faction: 'GUARDCORPS', modelType: 'ZEOFORM', base: 2.4, height: 3, arsenal: ['gulo', 'gulo-smart', 'krait'], speed: 6, target: 4, armor: 5, melee: 2, defenses: 3, activations: 2, cohesion: 2 },
  { id: 'stormer-bravo-experienced', name: 'Stormer Bravo', faction: 'GUARDCORPS', modelType: 'ZEOFORM', base: 2.4, height: 3, arsenal: ['gulo', 'gulo-smart', 'krait'], speed: 6, target: 5, armor: 5, melee: 3, defenses: 3, activations: 2, impetus: 1, cohesion: 3 },
  { id: 'trooper', name: 'Trooper', faction: 'GUARDCORPS', modelType: 'SUPPORT', base: 1.2, height: 1.4, arsenal: ['sar-79', 'vibro-blade', 'gpg-grenade', 'nanowire'], skills: ['TEAM_PLAYER', 'RANKER'], speed: 4, target: 5, armor: 3, melee: 1, defenses: 1, activations: 1, cohesion: 1 },
  { id: 'tech-ops', name: 'Tech Ops', faction: 'GUARDCORPS', modelType: 'SUPPORT', base: 1.2, height: 1.4, arsenal: ['vibro-blade', 'clamp-charge', 'baby-boomer', 'gpg-grenade', 'nanowire'], skills: ['ENGINEER', 'AMMO_HAULER'], speed: 6, target: 5, armor: 2, melee: 2, defenses: 1, activations: 1, cohesion: 2 },
  { id: 'hyane', name: 'Hyäne', faction: 'GUARDCORPS', modelType: 'SUPPORT', drone: true, base: 1, height: 1, arsenal: ['sac-53', 'vibro-blade'], skills: ['BODYGUARD', 'SUPPORT_KILLER'], speed: 6, target: 6, armor: 2, melee: 2, defenses: 1, activations: 1 },
  { id: 'amaroq', name: 'Amaroq', faction: 'PACT', modelType: 'ZEOFORM', base: 2.4, height: 3, arsenal: ['hivestream-chaff', 'hivestream-shatter', 'meson-cannon', 'nanoswarm', 'amaroq-blade'], speed: 7, target: 5, armor: 5, melee: 4, defenses: 3, activations: 2, impetus: 2, cohesion: 4 },
  { id: 'bokujin', name: 'Bokujin', faction: 'PACT', modelType: 'SUPPORT', base: 1.2, height: 1.4, arsenal: ['rip-pistol', 'utility-blade'], skills: ['DRONE_CONTROLLER', 'HACKER'], speed: 6, target: 6, armor: 1, melee: 2, defenses: 1, activations: 1, cohesion: 2 },
  { id: 'gun-buddy', name: 'Gun Buddy', faction: 'PACT', modelType: 'SUPPORT', drone: true, base: 1, height: 1, arsenal: ['rip-pistol'], skills: ['FLOATER'], speed: 7, target: 7, armor: 1, activations: 1 },
  { id: 'warper', name: 'Warper', faction: 'PACT', modelType: 'SUPPORT', drone: true, base: 1, height: 1, arsenal: ['rip-pistol'], skills: ['FLOATER', 'WARPER'], speed: 7, target: 7, armor: 1, activations: 1 },
  { id: 'skerpskutter', name: 'Skerpskutter', faction: 'PACT', modelType: 'SUPPORT', base: 1.2, height: 1.4, arsenal: ['e-shield', 'az-lance', 'discus-grenade', 'hornet-grenade'], skills: ['ZEO_HUNTER', 'SUPPORT_KILLER'], speed: 6, target: 7, armor: 3, melee: 2, defenses: 1, activations: 2, impetus: 1, cohesion: 1 },
  { id: 'data-relay', name: 'Data Relay', faction: 'GUARDCORPS', modelType: 'STRUCTURE', base: 2, height: 2, facility: 'DATA_RELAY', deployable: true, damageRating: 16 },
  { id: 'resource-collector', name: 'Resource Collector', faction: 'GUARDCORPS', modelType: 'STRUCTURE', base: 2, height: 2, facility: 'RESOURCE_COLLECTOR', damageRating: 18 },
  { id: 'energy-outlet', name: 'Energy Outlet', faction: 'PACT', modelType: 'STRUCTURE', base: 2, height: 2, facility: 'ENERGY_OUTLET', deployable: true, damageRating: 16 },
].map((profile) => ({ ...PLAIN_MODEL, ...profile }));

// prettier-ignore
const PLAIN_WEAPON = { range: 0, aim: 0, pierce: 0, roundOf: null, minimumRange: 0, blast: 0, overload: null, frontArmor: 0, traits: [] };

// prettier-ignore
export const WEAPONS: readonly Line[] = [
  { id: 'krait', name: 'Krait V-Blade', use: 'MELEE', attacks: 2, damage: 7, damageType: 'IMPACT', pierce: 1 },
  { id: 'vibro-blade', name: 'Vibro blade', use: 'MELEE', attacks: 1, damage: 5, damageType: 'IMPACT', pierce: 1 },
  { id: 'nanowire', name: 'Nanowire', use: 'MELEE', attacks: 0, damage: 6, damageType: 'ENERGY', pierce: 1, overload: 'INHIBIT' },
  { id: 'clamp-charge', name: 'Clamp Charge', use: 'MELEE', attacks: 1, damage: 7, damageType: 'ENERGY', pierce: 1, overload: 'SHOCK' },
  { id: 'utility-blade', name: 'Utility Blade', use: 'MELEE', attacks: 1, damage: 7, damageType: 'ENERGY', pierce: 1 },
  { id: 'e-shield', name: 'E-shield', use: 'MELEE', attacks: 1, damage: 5, damageType: 'IMPACT', frontArmor: 1 },
  { id: 'amaroq-blade', name: 'Amaroq blade', use: 'MELEE', attacks: 2, damage: 7, damageType: 'IMPACT', pierce: 1 },
  { id: 'gulo', name: 'TAR-29d Gulo', use: 'RANGED', attacks: 5, damage: 7, damageType: 'IMPACT', range: 16 },
  { id: 'gulo-smart', name: 'TAR-29d Gulo (smart rounds)', use: 'RANGED', attacks: 5, damage: 7, damageType: 'IMPACT', range: 12, roundOf: 'gulo', traits: ['SEEKER'] },
  { id: 'claviger', name: 'TBR-1 Claviger', use: 'RANGED', attacks: 3, damage: 8, damageType: 'IMPACT', range: 16, aim: 1, pierce: 1 },
  { id: 'claviger-smart', name: 'TBR-1 Claviger (smart rounds)', use: 'RANGED', attacks: 3, damage: 8, damageType: 'IMPACT', range: 12, aim: 1, pierce: 1, roundOf: 'claviger', traits: ['SEEKER'] },
  { id: 'gpg-grenade', name: 'GPG Grenade', use: 'RANGED', attacks: 2, damage: 4, damageType: 'IMPACT', range: 6, blast: 2, traits: ['SNAPSHOT_ONLY'] },
  { id: 'sar-79', name: 'SAR-79 Rifle', use: 'RANGED', attacks: 4, damage: 5, damageType: 'IMPACT', range: 16 },
  { id: 'baby-boomer', name: 'SCQ-8 Baby Boomer', use: 'RANGED', attacks: 2, damage: 6, damageType: 'ENERGY', range: 8, overload: 'BURN' },
  { id: 'sac-53', name: 'SAC-53 Carbine', use: 'RANGED', attacks: 5, damage: 4, damageType: 'IMPACT', range: 12 },
  { id: 'hivestream-chaff', name: 'Hivestream (EM chaff)', use: 'RANGED', attacks: 3, damage: 7, damageType: 'ENERGY', range: 16, aim: 2, pierce: 2, roundOf: 'hivestream', blast: 2, overload: 'INHIBIT', traits: ['SATURATE'] },
  { id: 'hivestream-shatter', name: 'Hivestream (shatter)', use: 'RANGED', attacks: 4, damage: 7, damageType: 'IMPACT', range: 16, aim: 2, roundOf: 'hivestream', blast: 2, overload: 'SHOCK' },
  { id: 'meson-cannon', name: 'Meson Cannon', use: 'RANGED', attacks: 4, damage: 5, damageType: 'ENERGY', range: 12, pierce: 1, traits: ['FOCUS', 'SATURATE'] },
  { id: 'rip-pistol', name: 'RIP Pistol', use: 'RANGED', attacks: 3, damage: 5, damageType: 'IMPACT', range: 12, overload: 'INHIBIT' },
  { id: 'discus-grenade', name: 'Discus Grenade', use: 'RANGED', attacks: 2, damage: 5, damageType: 'IMPACT', range: 8, blast: 1, traits: ['SNAPSHOT_ONLY'] },
  { id: 'hornet-grenade', name: 'Hornet Grenade', use: 'RANGED', attacks: 2, damage: 6, damageType: 'IMPACT', range: 12, aim: 1, overload: 'SHOCK' },
  { id: 'az-lance', name: 'AZ Lance', use: 'RANGED', attacks: 2, damage: 8, damageType: 'ENERGY', range: 16, pierce: 1 },
  { id: 'nanoswarm', name: 'NanoSwarm', use: 'PROTOCOL', attacks: 3, damage: 8, damageType: 'IMPACT', range: 20, pierce: 1, minimumRange: 10, blast: 4 },
].map((weapon) => ({ ...PLAIN_WEAPON, ...weapon }));

export const OPTIONS = {
  firstPlayer: null,
  deployment: 'EDGES',
  deploymentGap: 12,
  useCohesion: true,
  useImpetus: true,
  useObjectives: true,
  objectivesToWin: null,
  fortifiedToWin: null,
  demolitionWins: false,
  structures: 'AS_LISTED',
  structureLimit: null,
  protocolPermission: false,
  regroupQuota: null,
  regroupLimit: 12,
  frontArc: 180,
  elevation: 1,
  secureWithin: 1,
  contestWithin: 3,
  burnUpTo: 3,
  fallShockUpTo: 5,
  focusDamage: 2,
};
