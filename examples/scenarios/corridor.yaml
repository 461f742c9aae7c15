# Rif must get through the door and past a wounded guard, and stand on C when a turn ends.
ruleset: dark-horizon
name: Corridor
map:
  - '#########'
  - '#...#...#'
  - 'B...D..CA'
  - '#...#...#'
  - '#########'
figures:
  - id: rif
    side: agents
    name: Rif Skapper
    actionPoints: 13
    weapon: shotgun
    mods: [TARGETING_EYE, TMA]
  - id: guard-1
    side: corpguard
    name: Guard 1
    actionPoints: 8
    weapon: smg
    position: { x: 6, y: 2 }
    facing: west
    damage: { leftArm: 2 }
options:
  turns: 2
  turnkeeper: agents
