"""Words that say nothing about a game, in folded spelling. Any word that no phrase takes costs a tap, and no more.

So these lists are short: a word belongs here only if no sentence can turn it against the booking.
"""

_FILLER = """
aber aeh aehm allein alleine also auch bitte dabei damit dann dennoch diesmal doch eben endlich erneut farbspiel
ganz gerade glatt grad hat hats hatte ja jetzt klar knapp locker noch nochmal nu nun ok okay schliesslich schon
sicher so soeben sogar solo somit souveraen trotzdem und wieder sauber deutlich verdient problemlos muehelos
haarscharf hauchduenn eindeutig hurra jawohl jawoll juhu yeah yes easy ez gg omablatt omaspiel traumblatt
bombenblatt selbstlaeufer 🎉 🥳 💪 👍 😎 🏆 🔥 👑 🙌 👏 🍺 🍻 😀 😃 😄 😁 😊 🙂 🤩 🚀 💯 ✌ 🎊 🥇 🤑 😍 sehr 👌
"""
# These may stand between a game and its article.
_ADJECTIVES = """
normal normale normalem normalen normaler normales schoenen schoener schoenes sauberen sauberer fetten fetter dicken
dicker kleinen kleiner knappen knapper lockeren lockerer sicheren sicherer glatten glatter billigen billiger
"""
# These may be meant either way, or in scorn. They are passed over only in a line that says how the game ended.
_COMMENTS = """
aerger aergerlich ach ah aha alter argh aua autsch baeh bitter bloed boah bravo cool danke digga drama dumm echt ehrlich
eiskalt ey frech geil glueck gluecklich glueckwunsch gnadenlos grandios gratuliere haha hahaha halt hammer haushoch
hehe herrlich hihi hm hmm kacke klaeglich klasse krachend krass leider lol mann mega mei mensch mies mist mistblatt na
naja natuerlich oh oha ohje oje pech peinlich perfekt prima prost puh respekt richtig rip schade scheiss scheisse schiet
schoen sorry spannend stark super tatsaechlich tja toll top total typisch uff unfassbar unglaublich ups verdammt
verflixt voellig voll wahnsinn wirklich wow wunderbar xd zack
"""
# These only put the offered bookings in order, so a wrong one costs nothing.
_SOUNDS_LOST = """
ab abgeschossen arsch aufgegeben aus baden daneben dawischt eimer erwischt floeten futsch gefangen geknackt geschenkt
gestorben grube hin hops hose kaputt keller nichts nie nix pech runter sand schief stich tot umgebogen untergegangen
verlieren wand weg zerlegt ❌ 👎
"""
# What stands beside one of these may not have happened, as in "wäre fast Schneider".
_TAKES_BACK = "fast beinahe haette haetten koennen koennte nicht ob sollte waere weder wenn wollte wuerde"
# With these, the writer corrects himself, as in "mit 2, nee, mit 3".
_SLIP_OF_THE_TONGUE = """
doch entschuldigung falsch halt korrektur korrigiere meine meinte moment ne nee neee nein noe quatsch sondern sorry
stopp vertippt verzaehlt *
"""
# What follows one of these may be told from the other side, as in "Gegner Pik mit 1 verloren".
_OTHER_SIDE = "andere anderen andern gegen gegenpartei gegenseite gegenspieler gegner gegnerinnen uns wir"
ADJECTIVES = frozenset(_ADJECTIVES.split())
FILLER = frozenset(_FILLER.split()) | ADJECTIVES
COMMENTS = frozenset(_COMMENTS.split())
SOUNDS_LOST = frozenset(_SOUNDS_LOST.split())
TAKES_BACK = frozenset(_TAKES_BACK.split())
OTHER_SIDE = frozenset(_OTHER_SIDE.split())
SLIP_OF_THE_TONGUE = frozenset(_SLIP_OF_THE_TONGUE.split())
# A name after one of these is somebody who is spoken to, not the declarer.
GREETINGS = frozenset(
    {"danke", "dank", "sorry", "prost", "glueckwunsch", "gratuliere", "bravo", "respekt", "ey", "mensch"}
)
