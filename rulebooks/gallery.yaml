# The built-in games by kind, in the order in which `whowins init --list` and
# the page show them. Each has a question, and how to ask it: a command, and
# its sides and options. A game's sentence is the `about` of its rulebook.

Duels:
  arena:
    question: Why does Bolt lose to Sage, and what would change that?
    command: why
    sides: [Bolt, Sage]
  gamebook:
    question: How often does the dragon get the hero?
    command: odds
    sides: [Hero, Dragon]
  tactics:
    question: How often does the Lancer win, with the triangle on its side?
    command: odds
    sides: [Fencer, Lancer]
  swordplay:
    question: Does skill beat fury if both split their dice perfectly?
    command: odds
    sides: [Maestro, Hothead]
    play: [best, best]

Dice:
  d20:
    question: How many goblins can a knight and a priest take on?
    command: odds
    sides: ["Knight, Priest", Goblin x2]
    vary: Goblin=1..6
  wounds:
    question: Who wins if every token is spent at the right moment?
    command: odds
    sides: [Duellist, Veteran]
    play: [best, best]
  symbols:
    question: "What is a re-roll worth: how often does a captain with one beat its twin with none?"
    command: odds
    sides: [Corsair, Deckhand]
    play: [best, best]
  pig:
    question: How often does perfect play beat holding at 20?
    command: odds
    sides: [Steady, Steady]
    play: [best, habit]

Cards:
  deckbuilder:
    question: Which card is worth adding, and how much health does good play then lose?
    command: build
    against: Chimney Troll
    play: [best, habit]
  intrigue:
    question: Is going first too strong between good players?
    command: odds
    sides: [Courtier, Courtier]
    play: [learned, learned]
    budget: 0.1

Parties:
  party:
    question: Does the party see out a day of three fights, and does anyone die?
    command: odds
    sides: ["Warden, Acolyte, Pyromancer", Cutthroat x3 then Cave Spider x2 then Barrow Wight]
  spells:
    question: How hard is this encounter for good players, and for careless ones?
    command: odds
    sides: ["Blade, Stormcaller, Herbalist", "Marsh Ox, Wisp x3"]
    play: [learned, habit]
    budget: 0.1
  gauge:
    question: How fast must the Dragoon be to bring down the boss?
    command: odds
    sides: ["Dragoon, Medic", Brass Colossus]
    vary: Dragoon.speed=80..120:10
  ranks:
    question: "Who gets out alive: the Gaoler's side, or the Drowned Brute's?"
    command: odds
    sides: ["Gaoler, Poacher", "Drowned Brute, Hookman"]

Creatures:
  elements:
    question: "Which wins: Ripple's better element, or Phoenix's greater strength?"
    command: odds
    sides: [Ripple, Phoenix]
  monsters:
    question: With mind games at their best, how often does Kindlecub's better type still win?
    command: odds
    sides: [Mossback, Kindlecub]
    play: [best, best]
  tagteam:
    question: Which team would players settle on, if they switch out of bad match-ups?
    command: build
  autobattler:
    question: Does a team built on falling beat one built on harm?
    command: odds
    sides: ["Broodhen, Puffball, Jackal", "Boar, Urchin, Gibbon"]

Armies:
  conquest:
    question: Are twelve armies enough to take a fortress of ten?
    command: odds
    sides: [Legion, Fortress]
  volley:
    question: How many Ironclads fall to one volley?
    command: odds
    sides: [Fusiliers, Ironclads]
  armies:
    question: Will the keep fall, and is it worth the cost?
    command: odds
    sides: [Vanguard, Border Keep]
  warband:
    question: Which unit is too cheap?
    command: price
