"""The grammar: every phrase that a card or square can print, in French and in English.

A step is written with the first phrase that fits it, so a special case comes before its general
phrase, and a phrase that is only read comes after. See `templates` for the notation and `slots`
for what fills each slot.
"""

from typing import Final, NamedTuple

from tornade.editions.edition import Language
from tornade.editions.effects import Step


class Phrase(NamedTuple):
    step: Step
    """What the phrase means, apart from its slots."""
    fr: str
    en: str | None = None
    """None for a French variant that is only read."""

    def template(self, lang: Language) -> str | None:
        return self.fr if lang == "fr" else self.en


_GIVE = "(donnez|remettez|payez)"
_HAND_OVER = "(remettez|donnez|retournez)"
_YOUR_MONEY = "(|tout) votre argent (|liquide)"
_YOUR_CARDS = "((|toutes) vos cartes|(|tout) votre jeu|(|toute) votre main)"
_ALL_YOUR_CARDS = f"(toutes vos cartes|{_YOUR_CARDS})"
_YOUR_HAND = "(your hand|your whole hand|(|all) your cards)"
_PILE = "((dans|de|sur) la (pioche|pile)|(dans le|du|sur le|au) (paquet|talon))"
_SWAP_WITH = "(contre|avec|pour)"
_COLOUR_CARD = "(carte-couleur|carte de couleur|couleur)"
_FOR_PRICE = "(pour|à|au prix de|au coût de|pour la somme de|contre) <price>"
_GO_TO = "(allez|retournez|rendez-vous) (|directement) (à|sur) (la case|l’|la|)"
_GO_TO_EN = "(go|move|return) (|back|straight|directly) to (|the) (|square)"
_WHITE = "ANNULE LA CASE PASSEZ TOUT DROIT (ET RECOMMENCEZ (|case DÉPART)|)"
_WHITE_EN = "CANCELS (|the) GO STRAIGHT PAST (AND START OVER|) (|square)"
_RESTART = "PASSEZ TOUT DROIT (ET RECOMMENCEZ|)"
_RESTART_EN = "GO STRAIGHT PAST (AND START OVER|)"

CASH: Final = (
    Phrase(
        Step("take_cash", partner="bank"),
        "((|vous) (recevez|gagnez) <sum> (de la Banque|)|la Banque vous (donne|paie|remet) <sum>)",
        "receive <sum> (from the Bank|)",
    ),
    Phrase(
        Step("take_cash", partner="chosen"),
        "prenez <sum> d’un autre joueur",
        "take <sum> from another player",
    ),
    Phrase(
        Step("take_cash"),
        "(prenez <sum> (<to>|<from>)|(|vous) recevez <sum> <from>|<who> vous (donne|paie) <sum>)",
        "(take|receive) <sum> <from>",
    ),
    Phrase(
        Step("take_cash", partner="chosen"),
        "prenez tout l’argent d’un autre joueur",
        "take all the money from another player",
    ),
    Phrase(
        Step("take_cash"),
        "(prenez|recevez) tout l’argent (|liquide) (<from>|<to>)",
        "take all the money (<from>|of <who>)",
    ),
    Phrase(
        Step("pay", partner="bank"),
        "(payez <sum> (à la Banque|)|(|vous) perdez <sum>|payez une amende de <sum>)",
        "(pay <sum> (to the Bank|)|lose <sum>)",
    ),
    Phrase(
        Step("pay"),
        f"{_GIVE} (<sum> <to>|<to> <sum>)",
        "(give|pay) (<sum> <to>|<who> <sum>)",
    ),
    Phrase(
        Step("pay"),
        f"{_GIVE} (tout|) votre argent (|liquide) <to>",
        "(give|pay) all your money <to>",
    ),
    Phrase(Step("pay", partner="bank"), "(|vous) perdez tout votre argent", "lose all your money"),
    Phrase(
        Step("share_cash"),
        f"partagez {_YOUR_MONEY} (|(avec|entre) (tous|tous les joueurs|les joueurs))",
        "share (|all) your money",
    ),
    Phrase(
        Step("share_cash"),
        "partagez <sum> (|(avec|entre) (tous|tous les joueurs|les joueurs))",
        "share <sum>",
    ),
    Phrase(
        Step("swap_cash"),
        f"échangez {_YOUR_MONEY} ({_SWAP_WITH} celui <from>|avec <who>)",
        "swap (your|all your|) money with <who>",
    ),
)

CARDS: Final = (
    Phrase(
        Step("draw", partner="bank"),
        f"pigez <cards> (|{_PILE})",
        "draw <cards> (|from the (pile|draw pile|deck))",
    ),
    Phrase(
        Step("draw"),
        "pigez <cards> (|au hasard) ((dans le jeu|dans la main|du jeu) <from>|<to>|<from>"
        "|chez <who>)",
        "draw <cards> <from>",
    ),
    Phrase(
        Step("draw_keep"),
        f"pigez <cards> (|{_PILE}) (et|puis|) (gardez-en <keep>|en garder <keep>"
        "|gardez <keep> cartes|n’en gardez (que|qu’) <keep>)",
        "draw <cards> (and|then|) keep <keep> (|of them|cards)",
    ),
    Phrase(
        Step("take_cards", partner="everyone"),
        "prenez <cards> à tous les joueurs",
        "take <cards> from every player",
    ),
    Phrase(
        Step("take_cards"),
        "prenez <cards> (|de votre choix) (<to>|(|dans le jeu|dans la main) <from>|chez <who>)",
        "take <cards> (|of your choice) <from>",
    ),
    Phrase(
        Step("give_cards", partner="bank"),
        "(jetez|défaussez-vous (de|d’)) <cards> (|de votre choix)",
        "discard <cards> (|of your choice)",
    ),
    Phrase(
        Step("give_cards"),
        "(donnez|remettez) <cards> (|de votre choix) <to>",
        "give (<cards> (|of your choice) <to>|<who> <cards>)",
    ),
    Phrase(
        Step("give_cards", partner="bank"),
        f"(jetez|défaussez-vous de) {_ALL_YOUR_CARDS}",
        f"discard (all your cards|{_YOUR_HAND})",
    ),
    Phrase(
        Step("give_cards"),
        f"(donnez|remettez) {_ALL_YOUR_CARDS} <to>",
        f"give (all your cards|{_YOUR_HAND}) <to>",
    ),
    Phrase(
        Step("share_cards"),
        f"partagez {_YOUR_CARDS} (|(avec|entre) (|tous) les (|autres) joueurs)",
        f"share (your cards|{_YOUR_HAND})",
    ),
    Phrase(
        Step("share_cards"),
        "partagez <cards> (|(avec|entre) (|tous) les (|autres) joueurs)",
        "share <cards>",
    ),
    Phrase(
        Step("swap_hands"),
        f"échangez {_YOUR_CARDS} ({_SWAP_WITH} (celles|celui|celle) <from>|avec <who>)",
        f"swap (hands|{_YOUR_HAND}) with <who>",
    ),
    Phrase(
        Step("buy"),
        f"achetez <cards> ((<to>|<from>) {_FOR_PRICE}|{_FOR_PRICE} (<to>|<from>))",
        "buy <cards> (<from> for <price>|for <price> <from>)",
    ),
    Phrase(Step("buy", partner="chosen"), f"achetez <cards> {_FOR_PRICE}"),
    Phrase(
        Step("sell"),
        f"vendez <cards> (<to> {_FOR_PRICE}|{_FOR_PRICE} <to>)",
        "sell <cards> (<to> for <price>|for <price> <to>)",
    ),
    Phrase(Step("sell", partner="chosen"), f"vendez <cards> {_FOR_PRICE}"),
    Phrase(
        Step("show", partner="everyone"),
        f"montrez {_ALL_YOUR_CARDS} (aux autres joueurs|)",
        f"show (all your cards|{_YOUR_HAND}) (to the other players|)",
    ),
    Phrase(
        Step("show"),
        f"montrez {_ALL_YOUR_CARDS} <to>",
        f"show (all your cards|{_YOUR_HAND}) <to>",
    ),
)

COLOUR_SQUARE: Final = Phrase(
    Step("take_colour"),
    "(|case) (|élément) couleur <colour>",
    "(<colour> colour (|square)|colour <colour>)",
)
"""How a square that only gives a colour is labelled."""

COLOURS_AND_GOODS: Final = (
    Phrase(
        Step("take_colour"),
        f"prenez la {_COLOUR_CARD} <colour>",
        "take the <colour> (colour card|colour)",
    ),
    COLOUR_SQUARE,
    Phrase(
        Step("take_colour", amount=1),
        f"(prenez la {_COLOUR_CARD} (de votre choix|au choix)"
        f"|(prenez|choisissez) une {_COLOUR_CARD})",
        "take the (colour card|colour) of your choice",
    ),
    Phrase(
        Step("take_colour"),
        "prenez <colours> (de votre choix|au choix|)",
        "take <colours> (of your choice|)",
    ),
    Phrase(
        Step("take_colour"),
        "prenez <colours> (de votre choix|au choix|) (<to>|<from>)",
        "take <colours> (of your choice|) <from>",
    ),
    Phrase(
        Step("take_colour", amount=1),
        f"prenez la {_COLOUR_CARD} de votre choix (<to>|<from>)",
        "take the (colour card|colour) of your choice <from>",
    ),
    Phrase(
        Step("give_colour", partner="bank"),
        "(remettez|jetez|retournez) <colours> (|de votre choix) (à la Banque|)",
        "(return|give back|discard) <colours> (to the Bank|)",
    ),
    Phrase(
        Step("give_colour"),
        "(donnez|remettez) <colours> (|de votre choix) <to>",
        "give <colours> (|of your choice) <to>",
    ),
    Phrase(
        Step("give_goods"),
        f"{_HAND_OVER} (tous|) vos biens <to>",
        "(hand over|give|hand) all your goods <to>",
    ),
    Phrase(Step("give_goods", partner="bank"), "(remettez|(|vous) perdez) tous vos biens"),
)

MOVEMENT: Final = (
    Phrase(
        Step("forward"),
        "avancez (|votre pion) (de|d’|) <squares>",
        "((move|go) forward|advance) <squares>",
    ),
    Phrase(
        Step("forward"),
        "faites avancer (<who> (de|d’) <squares>|(de|d’) <squares> <who>)",
        "move <who> forward <squares>",
    ),
    Phrase(
        Step("back"),
        "(reculez (|votre pion) (de|d’|) <squares>|retournez <squares> en arrière)",
        "(move|go) back <squares>",
    ),
    Phrase(
        Step("back"),
        "faites reculer (<who> (de|d’) <squares>|(de|d’) <squares> <who>)",
        "move <who> back <squares>",
    ),
    Phrase(
        Step("go_to", square="start"),
        "(retournez|allez|rendez-vous|reculez) (|directement) (|jusqu’)"
        " ((à|sur) la case (|de)|au|à) DÉPART",
        f"(go back to|{_GO_TO_EN}) START (|square)",
    ),
    Phrase(
        Step("go_to", square="entree"),
        f"({_GO_TO}|avancez (|jusqu’) à (la case|l’|)) ENTRÉE",
        f"({_GO_TO_EN}|advance to) ENTRANCE (|square)",
    ),
    Phrase(
        Step("go_to", square="take_colour"),
        f"{_GO_TO} (|élément) (couleur|de couleur|) <colour>",
        f"(go to the|{_GO_TO_EN}) <colour> (colour square|square|colour)",
    ),
    Phrase(
        Step("go_to", square="white"),
        f"{_GO_TO} ({_WHITE}|blanche)",
        f"(go to the square|{_GO_TO_EN}) ({_WHITE_EN}|white square)",
    ),
    Phrase(
        Step("go_to", square="restart"),
        f"{_GO_TO} {_RESTART} (|case DÉPART)",
        f"(go to the square|{_GO_TO_EN}) {_RESTART_EN} (|square)",
    ),
    Phrase(
        Step("go_to", square="intersection"),
        f"{_GO_TO} INTERSECTION (FLÈCHE|)",
        f"{_GO_TO_EN} ARROW JUNCTION (|square)",
    ),
    Phrase(
        Step("go_to", square="disqualification"),
        f"{_GO_TO} (|de) DISQUALIFICATION",
        f"{_GO_TO_EN} DISQUALIFICATION (|square)",
    ),
    # Read so that it can be refused with its reason.
    Phrase(
        Step("go_to", square="win"),
        f"({_GO_TO}|avancez (|jusqu’) à la case) GAGNER",
        f"{_GO_TO_EN} WIN (|square)",
    ),
    Phrase(
        Step("swap_places"),
        f"((changez|échangez) (de|votre) place avec <who>"
        f"|échangez votre (place|pion) {_SWAP_WITH} (celle|celui) <from>)",
        "(swap|change) places with <who>",
    ),
    Phrase(Step("miss_turn"), "(|vous) (passez|sautez|perdez) <turns>", "(miss|lose) <turns>"),
    Phrase(
        Step("miss_turn", amount=1),
        "(|vous) (passez|sautez|perdez) (votre|le) (|prochain) tour",
        "(miss|lose) your (|next) turn",
    ),
    Phrase(
        Step("miss_turn"),
        "(faites (passer|sauter|perdre) <turns> <to>|<who> (passe|saute|perd) <turns>)",
        "(make|) <who> miss <turns>",
    ),
    Phrase(
        Step("roll_again", amount=1),
        "(rejouez|relancez (|les dés)|(jouez|lancez les dés) (de nouveau|à nouveau|encore))",
        "(roll|play|roll the dice) again",
    ),
    Phrase(
        Step("roll_again"),
        "(rejouez|relancez (|les dés)) <count> fois",
        "(roll|play) again <count> (times|time)",
    ),
)

SQUARES: Final = (
    Phrase(Step("start"), "(|case|case de) DÉPART", "START (|square)"),
    Phrase(
        Step("white"),
        f"((|case blanche) {_WHITE}|case blanche)",
        f"({_WHITE_EN}|white square)",
    ),
    Phrase(
        Step("restart"),
        f"(|case) {_RESTART} (|(|à la) case DÉPART|au DÉPART)",
        f"{_RESTART_EN} (|(|at|from) START)",
    ),
    Phrase(Step("intersection"), "(|case) INTERSECTION (FLÈCHE|)", "ARROW JUNCTION"),
    Phrase(Step("disqualification"), "(|case|case de) DISQUALIFICATION", "DISQUALIFICATION"),
    Phrase(Step("entree"), "(|case) ENTRÉE", "ENTRANCE"),
    Phrase(Step("win"), "(|case) GAGNER (|avec) <sum>", "WIN (|with) <sum>"),
    Phrase(
        Step("blank"),
        "((case|) (vide|neutre|sans effet|vierge)|case (libre|normale)|rien|aucun effet)",
        "(blank|empty) (square|)",
    ),
)

PRIVILEGES: Final = (
    Phrase(
        Step("shield"),
        "(cette carte|) vous (garde|maintient) (dans la partie|en jeu) en cas de disqualification",
        "this card keeps you in the game (if you are disqualified|in case of disqualification)",
    ),
    Phrase(
        Step("cancel_square"),
        "(|cette carte) annule (l’action de|l’effet de|) la case (où|sur laquelle)"
        " (vous êtes|vous vous trouvez|tu es)",
        "cancels (the action of|the effect of|) the square you are on",
    ),
    Phrase(
        Step("leave_entree"),
        "(|faites) sortez (un joueur ou vous-même|vous-même ou un (|autre) joueur)"
        " de (la case|l’) ENTRÉE",
        "take (a|one) player or yourself out of (|the) ENTRANCE",
    ),
    Phrase(
        Step("buy_colour"),
        f"achetez une {_COLOUR_CARD} {_FOR_PRICE} si (vous êtes|tu es) (sur|dans|à)"
        " (la case|l’) ENTRÉE",
        "buy (a|one) colour card for <price> if you are (on|in|at) (|the) ENTRANCE",
    ),
)

PHRASES: Final = (*CASH, *CARDS, *COLOURS_AND_GOODS, *MOVEMENT, *SQUARES, *PRIVILEGES)
