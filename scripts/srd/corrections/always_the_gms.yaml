# Movement
[
  Abduct, Aggressive, Agile, Air Form, Amorphous, Amphibious, Aquatic Charge, Beast of Burden, Bubble Dash, Charge, Compression,
  Cunning Action, Deathless Agility, Earth Glide, Ethereal Jaunt, Ethereal Stride, Etherealness, Flyby, Hasten, Hold Breath,
  Ice Walk, Incorporeal Movement, Jumper, Leap, Limited Amphibiousness, Move, Nimble Escape, Prowl, Pursuit, Running Leap,
  Spider Climb, Standing Leap, Swoop, Teleport, Tree Stride, Tunneler, Water Breathing, Water Form, Web Walker,

# Senses, light, and hiding from them. A change of shape that changes figures is played, and so is not left.
  Blind Senses, Darkness Aura, Detect, Devil's Sight, Divine Awareness, Echolocation, Ethereal Sight, False Appearance,
  Faultless Tracker, Heart Sight, Ignited Illumination, Illumination, Illusory Appearance, Ink Cloud, Inscrutable, Iron Scent,
  Keen Hearing, Keen Hearing and Sight, Keen Hearing and Smell, Keen Senses, Keen Sight, Keen Sight and Smell, Keen Smell,
  Labyrinthine Recall, Limited Telepathy, Mimicry, Probing Telepathy, Read Thoughts, Sense Magic, Shadow Stealth,
  Shark Telepathy, Shielded Mind, Shriek, Snow Camouflage, Speak with Beasts and Plants, Stone Camouflage, Telepathic Bond,
  Transparent, Treasure Sense, Underwater Camouflage, Vampiric Connection, Variable Illumination, Wakeful, Web Sense,
  Change Shape, Shape-Shift, Shapechanger,

# What needs a map
  Aberrant Ground, Destroy Metal, Ooze Cube, Siege Monster, Water Susceptibility,
]
