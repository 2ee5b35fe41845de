- name: Steady Aim
  type: feature
  takes: bonus
  self: yes
  do: {give: aiming, lasts: this-turn, advantage: attack, ends: used}

# Each effect is chosen by its own name, and costs dice of the sneak attack.
- name: Cunning Strike
  type: feature
  has:
    - name: Cunning Strike (poison)
      on: hit
      when: [fired Sneak Attack, level >= 11 or not fired Cunning Strike]
      optional: yes
      dc: 8 + proficiency + dex
      do: [{forgo: 1, of: Sneak Attack}, {save: con, fail: {give: poisoned, lasts: 1 minute, repeat: yes}}]
    - name: Cunning Strike (trip)
      on: hit
      when: [fired Sneak Attack, level >= 11 or not fired Cunning Strike, target up-to large]
      optional: yes
      dc: 8 + proficiency + dex
      do: [{forgo: 1, of: Sneak Attack}, {save: dex, fail: {give: prone}}]
    - name: Cunning Strike (withdraw)
      on: hit
      when: [fired Sneak Attack, level >= 11 or not fired Cunning Strike]
      optional: yes
      do: {forgo: 1, of: Sneak Attack}
    - {name: Improved Cunning Strike, from-level: 11, unplayed: the limit of two effects}

- name: Devious Strikes
  type: feature
  has:
    - name: Cunning Strike (daze)
      on: hit
      when: fired Sneak Attack
      optional: yes
      dc: 8 + proficiency + dex
      unplayed: the limit on what the dazed can do in a turn
      do: [{forgo: 2, of: Sneak Attack}, {save: con, fail: {give: dazed, lasts: end}}]
    - name: Cunning Strike (knock out)
      on: hit
      when: fired Sneak Attack
      optional: yes
      dc: 8 + proficiency + dex
      do:
        - {forgo: 6, of: Sneak Attack}
        - {save: con, fail: {give: unconscious, lasts: 1 minute, repeat: yes, ends: damage}}
    - name: Cunning Strike (obscure)
      on: hit
      when: fired Sneak Attack
      optional: yes
      dc: 8 + proficiency + dex
      do: [{forgo: 3, of: Sneak Attack}, {save: dex, fail: {give: blinded, lasts: end}}]

- {name: Slippery Mind, type: feature, saves: [wis, cha]}

- name: Stroke of Luck
  type: feature
  on: rolled
  when: failing
  optional: yes
  uses: 1
  per: short
  do: [{least-face: 20}, {succeed: yes, when: attack}, {critical: yes, when: attack or death}]

# Thief

- name: Supreme Sneak
  type: feature
  on: hit
  when: fired Sneak Attack
  optional: yes
  unplayed: staying hidden
  do: {forgo: 1, of: Sneak Attack}

- {name: Use Magic Device, type: feature, unplayed: magic items}
