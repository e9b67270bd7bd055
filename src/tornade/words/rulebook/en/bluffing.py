"""In English: disobeying and getting caught."""

from tornade.words.rulebook.model import Chapter, Rule

CHEATING = Chapter(
    "Disobeying and getting caught",
    (
        Rule(
            "C1",
            "You may disobey",
            text="Keeping an ORDER card or ignoring a square is an offence, but the game lets you "
            "take the chance.",
            ruling="There is no ignoring ENTRANCE, WIN, DISQUALIFICATION, GO STRAIGHT PAST AND "
            "START OVER, or a square that says SHOW. On the last three, you are always "
            "asked first whether you submit or play a suitable card. If you ignore a "
            "square, you can change your mind and obey it, once, during your turn and "
            "before you next roll. You are in the clear on a square that was cancelled, "
            "that you survived, or that asks for nothing.",
        ),
        Rule(
            "C2",
            "Caught with an ORDER card",
            text="If a TAKE, from a card or a square, or a SHOW reveals an ORDER card in your "
            "hand, you can be disqualified.",
            ruling="You are safe until your first turn starts: before that, you have not chosen "
            "to keep anything.",
        ),
        Rule(
            "C3",
            "Caught on an ignored square",
            text="While your pawn is on a square you have not obeyed, anyone who plays a TAKE "
            "card on you can disqualify you.",
            ruling="It has to be a TAKE card that looks at your hand. Neither a TAKE square nor a "
            "SHOW will do.",
        ),
        Rule(
            "C4",
            "Accusing",
            text="Whoever catches you is free to disqualify you or let it go. After a TAKE, that "
            "is the player taking; after a SHOW, any opponent still in the game and outside "
            "ENTRANCE.",
            ruling="You can accuse only of a real offence, and only while the hand is open. Each "
            "look gives rise to one accusation at most. After a SHOW everyone answers at "
            "once; the accuser is the first on the left who said yes, and nobody learns "
            "what the others said.",
        ),
        Rule(
            "C5",
            "A TAKE, step by step",
            text="",
            ruling="The taker looks, then may accuse; the accused may defend; only then is a card "
            "taken, from those still in the hand. The taker gets it even from a player who "
            "has just been disqualified, before the Bank collects the rest (C9).",
        ),
        Rule(
            "C6",
            "The shield",
            text="One kind of PRIVILEGE card, which we call the shield, lets you stay in the game "
            "when you would be disqualified.",
            ruling="You are never obliged to play it. It covers one accusation, whatever the "
            "number of offences. Afterwards you still hold your ORDER cards, and a square "
            "you ignored is still ignored.",
        ),
        Rule(
            "C7",
            "Cancelling your square",
            text="Another kind of PRIVILEGE card cancels the square under your pawn.",
            ruling="It works everywhere except on ENTRANCE and WIN. It is also a defence when "
            "your only offence is an ignored square (C3).",
        ),
        Rule(
            "C8",
            "The DISQUALIFICATION square",
            text="Land here and you may offer all your goods for someone’s shield or "
            "square-cancelling card. Players in ENTRANCE cannot take part. If nobody helps, "
            "you are disqualified.",
            ruling="If you hold either card yourself, you can play it and owe nothing. Once you "
            "have asked, you get the last word, even when nobody offers: take an offer, "
            "play a card of your own, or give up. Your rescuer collects your goods, and "
            "the card goes to the discard pile. Help is for this square only: you cannot "
            "buy it when accused.",
        ),
        Rule(
            "C9",
            "Once you are out",
            text="",
            ruling="The Bank takes all your goods, and your turn, if it was yours, stops there. "
            "Outlasting the others is not a win: the last player still has to get to WIN. "
            "If everyone is out, the Bank keeps everything and there is no winner.",
        ),
    ),
)
