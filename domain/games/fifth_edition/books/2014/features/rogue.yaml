- name: Sneak Attack
  type: feature
  of: rogue
  on: hit
  when: [finesse or ranged-weapon, advantage or ally-near, not disadvantage]
  once: turn
  do:
    - damage: {1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}

- {name: Cunning Action, type: feature, self: yes, takes: bonus}

- {name: Roguish Archetype, type: feature, choose: subclass=thief}

- name: Reliable Talent
  type: feature
  on: rolled
  when: [check, proficient]
  do: {least-face: 10}

- {name: Blindsense, type: feature, unplayed: senses}

- {name: Slippery Mind, type: feature, saves: wis}

- name: Elusive
  type: feature
  on: attacked
  when: not self incapacitated
  do: no-advantage

- name: Stroke of Luck
  type: feature
  on: rolled
  when: [attack or check, failing]
  optional: yes
  uses: 1
  per: short
  do: {succeed: yes, when: attack, else: {least-face: 20}}

# Thief

- {name: Fast Hands, type: feature, self: yes, takes: bonus}

- {name: Second-Story Work, type: feature, unplayed: climbing and jumping}

- name: Supreme Sneak
  type: feature
  on: check
  when: stealth
  optional: yes
  do: advantage

- {name: Thief's Reflexes, type: feature, unplayed: a second turn in the first round}
