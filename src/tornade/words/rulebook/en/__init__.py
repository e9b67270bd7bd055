"""The rules in English."""

from tornade.words.rulebook.en.basics import MATERIAL, TURNS
from tornade.words.rulebook.en.bluffing import CHEATING
from tornade.words.rulebook.en.journey import THE_EYE
from tornade.words.rulebook.en.orders import ORDERS
from tornade.words.rulebook.en.table import HOUSE, SECRETS
from tornade.words.rulebook.model import Rulebook, Tip

RULEBOOK = Rulebook(
    summary=(
        Tip(
            "goal",
            "Reach the eye of the tornado",
            "Arrive on WIN with the sum printed there ($3,000 on our board), a colour card, and "
            "the element cards that this colour lists.",
        ),
        Tip(
            "turn",
            "Play, roll, say O.K.",
            "Play any cards you like, roll two dice, deal with the square you land on, then say "
            "O.K. Doubles roll again. Nobody rolls in the first round.",
        ),
        Tip(
            "cards",
            "Know your cards",
            "ORDER cards tell you what to do. PRIVILEGE cards are favours to save for the right "
            "moment. MONEY cards and elements count toward winning. Colour cards are picked up on "
            "colour squares.",
        ),
        Tip(
            "bluff",
            "You may disobey",
            "An order would cost you too much? Keep the card and say nothing. You can ignore most "
            "squares too, though everyone sees that.",
        ),
        Tip(
            "caught",
            "Don’t get caught",
            "TAKE and SHOW open your hand. Whoever finds an ORDER card there can put you out of "
            "the game, unless you have the PRIVILEGE that saves you. A TAKE card also catches you "
            "on a square you ignored.",
        ),
        Tip(
            "entree",
            "Come prepared",
            "Every pawn stops at ENTRANCE, safe from almost everything, and needs a 1 on one die "
            "to reach WIN. If you are missing anything then, it is back to START with all you "
            "own.",
        ),
    ),
    notice="Tornade’s printed rulebook shows neither the board nor a list of the cards. The "
    "built-in board and cards are our reconstruction, so they will differ from those in "
    "the box. The rules below are in our own words. Where the rulebook leaves a question "
    "open we settled it, and the answer is marked “Our ruling”. The one place where we "
    "depart from the rulebook is in T8.",
    chapters=(MATERIAL, TURNS, ORDERS, CHEATING, THE_EYE, HOUSE, SECRETS),
)
