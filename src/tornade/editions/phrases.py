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
_YOUR_MONEY = "((|tout) votre argent (|liquide)|(|tous) vos sous)"
_EQUALLY = "(|également|en parts égales)"
_AMONG_ALL = (
    f"{_EQUALLY} (|(avec|entre) (tous|tout le monde|(|tous) les (|autres) joueurs|les autres))"
    f" {_EQUALLY}"
)
_AMONG_ALL_EN = "(|equally) (|(with|among) (everyone|(all|the|all the) (|other) players))"
_YOUR_CARDS = "((|toutes) vos cartes|(|tout) votre jeu|(|toute) votre main)"
_ALL_YOUR_CARDS = f"(toutes vos cartes|{_YOUR_CARDS})"
_YOUR_HAND = "(your hand|your whole hand|(|all) your cards)"
_PILE = (
    "((dans|de|sur|sur le dessus de) la (pioche|pile|pige)"
    "|(dans le|du|sur le|au|sur le dessus du) (paquet|talon))"
)
_IN_THE_HAND = "(dans le jeu|dans la main|dans les mains|du jeu)"
_AGAIN = "(de nouveau|à nouveau|encore (|une fois)|une (autre|deuxième|seconde) fois)"
_DICE = "(les dés|le dé)"
_SWAP_WITH = "(contre|avec|pour)"
_COLOUR_CARD = "(carte-couleur|carte de couleur|couleur)"
_FOR_PRICE = "(pour|à|au prix de|au coût de|pour la somme de|contre) <price>"
_GO_TO = "(allez|retournez|rendez-vous) (|directement) (à|sur|jusqu’à) (la case|l’|la|)"
_GO_TO_EN = "(go|move|return) (|back|straight|directly) to (|the) (|square)"
_WHITE = "ANNULE LA CASE PASSEZ TOUT DROIT (ET RECOMMENCEZ (|case DÉPART)|)"
_WHITE_EN = "CANCELS (|the) GO STRAIGHT PAST (AND START OVER|) (|square)"
_RESTART = "PASSEZ TOUT DROIT (ET RECOMMENCEZ|)"
_RESTART_EN = "GO STRAIGHT PAST (AND START OVER|)"

CASH: Final = (
    Phrase(
        Step("take_cash", partner="bank"),
        "((recevez|gagnez|avez gagné) (|la somme de) <sum> (de la Banque|)"
        "|(recevez|retirez) <sum> à la Banque|retirez <sum> de la Banque"
        "|la Banque vous (donne|paie|remet|doit) <sum>)",
        "receive <sum> (from the Bank|)",
    ),
    Phrase(
        Step("take_cash", partner="chosen"),
        "prenez <sum> d’un autre joueur",
        "take <sum> from another player",
    ),
    Phrase(
        Step("take_cash"),
        "((prenez|réclamez|enlevez) <sum> (<to>|<from>)|recevez <sum> <from>"
        "|<who> vous (donne|paie|remet) <sum> (|chacun))",
        "((take|receive) <sum> <from>|<who> (gives|pays) you <sum>)",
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
        "(payez <sum> (à la Banque|)|perdez <sum>|(|payez une) amende (de|) <sum> (|à la Banque))",
        "(pay <sum> (to the Bank|)|lose <sum>)",
    ),
    Phrase(
        Step("pay"),
        f"{_GIVE} (<sum> <to>|<to> <sum>)",
        "(give|pay) (<sum> <to>|<who> <sum>)",
    ),
    Phrase(
        Step("pay"),
        f"{_GIVE} (tout votre argent|{_YOUR_MONEY}) <to>",
        "(give|pay) all your money <to>",
    ),
    Phrase(Step("pay", partner="bank"), "perdez tout votre argent", "lose all your money"),
    Phrase(
        Step("share_cash"),
        f"partagez {_EQUALLY} {_YOUR_MONEY} {_AMONG_ALL}",
        f"share (|all) your money {_AMONG_ALL_EN}",
    ),
    Phrase(
        Step("share_cash"),
        f"partagez <sum> {_AMONG_ALL}",
        f"share <sum> {_AMONG_ALL_EN}",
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
        f"(pigez (<cards> (|de plus)|<count> (autre|autres|nouvelle|nouvelles) cartes) (|{_PILE})"
        f"|prenez <cards> {_PILE})",
        "((draw|pick up) <cards> (|from the (pile|draw pile|deck))"
        "|take <cards> from the (pile|draw pile|deck))",
    ),
    Phrase(
        Step("draw"),
        "(pigez <cards> (|au hasard)|prenez <cards> au hasard)"
        f" (({_IN_THE_HAND}|) <from>|<to>|chez <who>)",
        "draw <cards> <from>",
    ),
    Phrase(
        Step("draw_keep"),
        f"pigez <cards> (|{_PILE}) (et|puis|pis|mais|) (|vous)"
        " ((gardez-en|en garder|choisissez-en) (|seulement|juste) <keep>"
        "|gardez (|seulement|juste) <keep> (|cartes)|n’en gardez (que|qu’) <keep>)",
        "draw <cards> (and|then|) keep <keep> (|of them|cards)",
    ),
    Phrase(
        Step("take_cards", partner="everyone"),
        "prenez <cards> à tous les joueurs",
        "take <cards> from every player",
    ),
    Phrase(
        Step("take_cards"),
        f"(prenez <cards> (|de votre choix) (<to>|(|{_IN_THE_HAND}) <from>|chez <who>)"
        f"|choisissez <cards> {_IN_THE_HAND} <from>)",
        "take <cards> (|of your choice) <from>",
    ),
    Phrase(
        Step("give_cards", partner="bank"),
        "(jetez|perdez|défaussez-vous (de|d’)) <own_cards>"
        " (|de votre choix|de votre main|de votre jeu)",
        "discard <own_cards> (|of your choice)",
    ),
    Phrase(
        Step("give_cards"),
        "(donnez|remettez|passez) (<own_cards> (|de votre choix) <to>|<to> <own_cards>)",
        "give (<own_cards> (|of your choice) <to>|<who> <own_cards>)",
    ),
    Phrase(
        Step("give_cards", partner="bank"),
        f"(jetez|perdez|défaussez-vous de) {_ALL_YOUR_CARDS}",
        f"discard (all your cards|{_YOUR_HAND})",
    ),
    Phrase(
        Step("give_cards"),
        f"(donnez|remettez) {_ALL_YOUR_CARDS} <to>",
        f"give (all your cards|{_YOUR_HAND}) <to>",
    ),
    Phrase(
        Step("share_cards"),
        f"partagez {_EQUALLY} {_YOUR_CARDS} ({_AMONG_ALL}|aux autres (|joueurs))",
        f"share (your cards|{_YOUR_HAND}) {_AMONG_ALL_EN}",
    ),
    Phrase(
        Step("share_cards"),
        f"partagez <own_cards> {_AMONG_ALL}",
        f"share <own_cards> {_AMONG_ALL_EN}",
    ),
    Phrase(
        Step("swap_hands"),
        f"(échangez {_YOUR_CARDS} ({_SWAP_WITH} (celles|celui|celle) <from>|avec <who>)"
        "|(changez|échangez) de (jeu|main|cartes) avec <who>)",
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
        f"vendez <own_cards> (<to> {_FOR_PRICE}|{_FOR_PRICE} <to>)",
        "sell <own_cards> (<to> for <price>|for <price> <to>)",
    ),
    Phrase(Step("sell", partner="chosen"), f"vendez <own_cards> {_FOR_PRICE}"),
    Phrase(
        Step("show", partner="everyone"),
        f"(montrez|faites voir) {_ALL_YOUR_CARDS} (aux autres joueurs|)",
        f"show (all your cards|{_YOUR_HAND}) (to the other players|)",
    ),
    Phrase(
        Step("show"),
        f"(montrez|faites voir) {_ALL_YOUR_CARDS} <to>",
        f"show (all your cards|{_YOUR_HAND}) <to>",
    ),
)

COLOUR_SQUARE: Final = Phrase(
    Step("take_colour"),
    "((|case|carte) (|élément|de) couleur|case) <colour>",
    "(<colour> colour (|square)|colour <colour>)",
)
"""How a square that only gives a colour is labelled."""

COLOURS_AND_GOODS: Final = (
    Phrase(
        Step("take_colour"),
        f"(prenez|recevez|gagnez) la ({_COLOUR_CARD}|carte) <colour>",
        "take the <colour> (colour card|colour)",
    ),
    COLOUR_SQUARE,
    Phrase(
        Step("take_colour", amount=1),
        f"((prenez|choisissez) la {_COLOUR_CARD} (de votre choix|au choix)"
        f"|(prenez|choisissez) une {_COLOUR_CARD} (|de votre choix))",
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
        "(remettez|jetez|retournez|perdez) <own_colours> (|de votre choix) (à la Banque|)",
        "(return|give back|discard) <own_colours> (to the Bank|)",
    ),
    Phrase(
        Step("give_colour"),
        "(donnez|remettez) <own_colours> (|de votre choix) <to>",
        "give <own_colours> (|of your choice) <to>",
    ),
    Phrase(
        Step("give_goods"),
        f"{_HAND_OVER} ((tous|) vos biens|tout (|ce que vous (avez|possédez))) <to>",
        "(hand over|give|hand) all your goods <to>",
    ),
    Phrase(Step("give_goods", partner="bank"), "((remettez|perdez) tous vos biens|perdez tout)"),
)

MOVEMENT: Final = (
    Phrase(
        Step("forward"),
        "avancez (|votre pion) (de|d’|) <squares>",
        "(((move|go) forward|advance) <squares>|(move|go) <squares> forward)",
    ),
    Phrase(
        Step("forward"),
        "((faites|) avancer (<who> (de|d’) <squares>|(de|d’) <squares> <who>)"
        "|<other> avance (de|d’) <squares>)",
        "move <who> forward <squares>",
    ),
    Phrase(
        Step("back"),
        "(reculez (|votre pion) (de|d’|) <squares> (|en arrière)"
        "|retournez ((|de|d’) <squares> en arrière|en arrière (de|d’) <squares>))",
        "(move|go) (back <squares>|<squares> back)",
    ),
    Phrase(
        Step("back"),
        "((faites|) reculer (<who> (de|d’) <squares>|(de|d’) <squares> <who>)"
        "|<other> recule (de|d’) <squares>)",
        "move <who> back <squares>",
    ),
    Phrase(
        Step("go_to", square="start"),
        "(retournez|allez|rendez-vous|reculez|recommencez) (|directement) (|jusqu’)"
        " ((à|sur) la case (|de)|au|à|du) (DÉPART|début)",
        f"(go back to|{_GO_TO_EN}) START (|square)",
    ),
    Phrase(
        Step("go_to", square="entree"),
        f"({_GO_TO}|avancez (|jusqu’) à (la case|l’|)) ENTRÉE",
        f"({_GO_TO_EN}|advance to) ENTRANCE (|square)",
    ),
    Phrase(
        Step("go_to", square="take_colour"),
        f"{_GO_TO} (|élément) (couleur|de couleur|) <colour> (|la plus proche)",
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
        f"((changez|échangez) (de|votre|votre pion de) place avec <who>"
        f"|échangez votre (place|pion) {_SWAP_WITH} (celle|celui) <from>)",
        "(swap|change) places with <who>",
    ),
    Phrase(
        Step("miss_turn"),
        "(passez|sautez|perdez|attendez) (<turns>|vos <count> prochains tours)",
        "(miss|lose) <turns>",
    ),
    Phrase(
        Step("miss_turn", amount=1),
        "(passez|sautez|perdez) (votre|le) (|prochain) tour",
        "(miss|lose) your (|next) turn",
    ),
    Phrase(
        Step("miss_turn"),
        "(faites (passer|sauter|perdre) <turns> <to>|<other> (passe|saute|perd) <turns>)",
        "(make <who>|<other>) miss <turns>",
    ),
    Phrase(
        Step("roll_again", amount=1),
        f"((rejouez|relancez (|{_DICE})) (|{_AGAIN})|(jouez|lancez (|{_DICE})) {_AGAIN}"
        "|rejouez un tour|jouez un (autre|deuxième) tour)",
        "((roll|play|roll the dice) again|take another turn)",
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
    Phrase(
        Step("disqualification"),
        "((|case|case de) DISQUALIFICATION|(|êtes) disqualifié)",
        "DISQUALIFICATION",
    ),
    Phrase(Step("entree"), "(|case) ENTRÉE", "ENTRANCE"),
    Phrase(Step("win"), "(|case) GAGNER (|avec) <sum>", "WIN (|with) <sum>"),
    Phrase(
        Step("blank"),
        "((case|) (vide|neutre|sans effet|vierge|repos)|case (libre|normale)|rien|aucun effet)",
        "(blank|empty) (square|)",
    ),
)

PRIVILEGES: Final = (
    Phrase(
        Step("shield"),
        "(cette carte|) vous ((garde|maintient) (dans la partie|en jeu|dans le jeu)"
        " (en cas de disqualification|si vous êtes disqualifié)"
        "|(protège|sauve) (de|contre) la disqualification)",
        "this card keeps you in the game (if you are disqualified|in case of disqualification)",
    ),
    Phrase(
        Step("cancel_square"),
        "(|cette carte) annule (l’action de|l’effet de|)"
        " (la case (où|sur laquelle) (vous êtes|vous vous trouvez)|votre case)",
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
        f"achetez une {_COLOUR_CARD} {_FOR_PRICE} si vous êtes (sur|dans|à) (la case|l’) ENTRÉE",
        "buy (a|one) colour card for <price> if you are (on|in|at) (|the) ENTRANCE",
    ),
)

PHRASES: Final = (*CASH, *CARDS, *COLOURS_AND_GOODS, *MOVEMENT, *SQUARES, *PRIVILEGES)
