"""In English: the material and the turn."""

from tornade.words.rulebook.model import Chapter, Rule

MATERIAL = Chapter(
    "What is on the table",
    (
        Rule(
            "M1",
            "Players",
            text="One to six people move pawns. The Bank counts as one more player, which makes "
            "two to seven. Play passes to the left.",
            ruling="“The player on your left” (or right) is the closest one that way who is still "
            "in the game and outside ENTRANCE. When there is no such player, it is the "
            "Bank.",
        ),
        Rule(
            "M2",
            "Cards",
            text="There are 29 ORDER cards and 17 PRIVILEGE cards, along with MONEY and element "
            "cards, whose numbers the rulebook leaves unsaid. Each of the 8 colour cards, "
            "green among them, names the elements that complete it.",
            ruling="",
        ),
        Rule(
            "M3",
            "Cash",
            text="Money comes in $500 and $1,000 notes.",
            ruling="Only your total matters, and it always goes by steps of $500. The Bank can "
            "always pay.",
        ),
        Rule(
            "M4",
            "The Bank",
            text="The Bank never rolls or moves. It still pays, collects and takes its share like "
            "anyone else, except when a card or square leaves it out.",
            ruling="The Bank holds no hand. Cards from it come blind off the top of the draw "
            "pile; cards given to it land face up on the discard pile, and colour cards "
            "return to the display. You may choose it as “a player” when the sum or the "
            "number of cards is stated, or to swap hands if it can supply as many cards as "
            "you give. You may not choose it for “all” of something, nor to swap cash or "
            "places; if it happens to be the neighbour named, such an order is cancelled. "
            "The Bank cannot accuse, rescue or win.",
        ),
        Rule(
            "M5",
            "The two piles",
            text="A card that has been played lies face up on the discard pile. Once the draw "
            "pile is used up, the discards are shuffled to replace it.",
            ruling="If the pile runs out while you draw, you finish drawing after the shuffle; if "
            "both piles run out, you get fewer cards. A card is out of your hand before it "
            "takes effect. The current turn’s discards stay out of any shuffle until the "
            "turn is over, so a card never draws itself back.",
        ),
        Rule(
            "M6",
            "What everyone can see",
            text="",
            ruling="Anyone may see the pawns, the dice, the discard pile, and each player’s cash, "
            "colour cards and number of cards, as well as whether they obeyed their "
            "square. Colour cards are not part of your hand: they move only when an order "
            "mentions colours or goods. You may hold any number of cards. You get no card "
            "or money just for taking a turn, you cannot make deals of your own, and pawns "
            "never knock each other off.",
        ),
    ),
)

TURNS = Chapter(
    "Starting and taking turns",
    (
        Rule(
            "T1",
            "Who goes first",
            text="Everyone rolls a die. Whoever rolls highest acts for the Bank and opens the "
            "game.",
            ruling="A tie is rolled off among those tied. Acting for the Bank brings no further "
            "advantage.",
        ),
        Rule(
            "T2",
            "The deal",
            text="Lay out the colour cards for all to see and shuffle the others. Beginning to "
            "the left of whoever acts for the Bank, deal 3 cards each. Everyone takes $500 "
            "and puts a pawn on START.",
            ruling="",
        ),
        Rule(
            "T3",
            "The first round",
            text="Nobody rolls yet. When your turn comes, play the cards you want, hold on to the "
            "others, and say O.K.",
            ruling="",
        ),
        Rule(
            "T4",
            "A turn",
            text="From the second round on, play cards if you wish, then roll both dice and "
            "advance that many squares.",
            ruling="Choose the order of your cards freely, but finish one before you play "
            "another. Your turn lasts until you say O.K.",
        ),
        Rule(
            "T5",
            "Doubles",
            text="Roll a double and you roll again, as many times as it happens.",
            ruling="You cannot pass up the extra roll.",
        ),
        Rule(
            "T6",
            "Rolling locks your orders",
            text="Once you roll, the ORDER cards you were holding must wait for your next turn. "
            "Those you get after the roll can be played right away.",
            ruling="Rolling again after a double locks the newcomers too, and frees none. A lock "
            "belongs to one particular card, not to its twins, and comes off when the card "
            "goes to someone else. You can be caught with a locked card, and another order "
            "can still make you give, sell, share or discard it; between twins, the locked "
            "one goes first. An ORDER card that reaches you during someone else’s turn "
            "cannot be played before yours.",
        ),
        Rule(
            "T7",
            "PRIVILEGE cards",
            text="Hold them for as long as you like. If a privilege cannot be applied, you keep "
            "the card for later.",
            ruling="Use them during your turn, on either side of the roll. Only the defences (C6 "
            "to C8) work outside it.",
        ),
        Rule(
            "T8",
            "MONEY cards",
            text="The Bank trades a MONEY card for its value in cash whenever you ask, even "
            "during someone else’s turn.",
            ruling="Nobody can make you cash one, and the game does not stop to offer it. Here "
            "alone we depart from the rulebook: you cannot cash a card while someone is "
            "looking at your hand or picking from it, or while you are sharing, selling or "
            "giving cards, because a quick click could then spoil the deal. If cashing a "
            "card leaves an order with nobody to apply to, the order is cancelled.",
        ),
        Rule(
            "T9",
            "Missed turns, extra rolls and leaving",
            text="",
            ruling="When told to miss a turn, you make any rolls still due, then sit out all of "
            "your next turn. Missed turns accumulate. So does ROLL AGAIN, up to ten in a "
            "turn, but it does nothing in the first round. You may resign: you leave as if "
            "disqualified (C9) once the order under way is finished. If round 500 ends "
            "without a winner, the game stops and nobody wins.",
        ),
    ),
)
