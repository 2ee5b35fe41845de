- name: Counterspell
  level: 3
  takes: reaction
  on: use
  whose: enemy
  when: spell
  optional: yes
  do:
    - cancel: yes
      when: move-slot <= slot
      else: {check: spell, dc: 10 + move-slot, success: cancel}

- name: Hellish Rebuke
  level: 1
  takes: reaction
  on: damaged
  when: other enemy or other ally
  optional: yes
  do:
    - {save: dex, to: other, half: yes, fail: {damage: 2d10 fire, upcast: 1d10}}

- name: Hunter's Mark
  level: 1
  takes: bonus
  concentration: yes
  lasts: {1: 1 hour, 3: 8 hours, 5: 24 hours}
  targets: 1
  again: yes
  do: {give: marked, quarry: 1d6, sole: yes}

- name: Shield
  level: 1
  takes: reaction
  self: yes
  on: [rolled-at, targeted]
  when: succeeding or move Magic Missile
  optional: yes
  do: {give: shielded, lasts: start, ac-bonus: 5, blocks: Magic Missile}

- name: Spirit Guardians
  level: 3
  concentration: yes
  lasts: 10 minutes
  choices: [radiant, necrotic]
  area:
    has:
      - on: [enter, turn-start]
        once: turn
        do: {save: wis, half: yes, fail: {damage: 3d8 chosen, upcast: 1d8}}
