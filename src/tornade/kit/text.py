"""The kit's own words, in French and in English."""

from typing import Final

TEXT: Final[dict[str, tuple[str, str]]] = {
    "title": ("Tornade, le jeu à imprimer", "Tornade, the print-and-play game"),
    "tagline": (
        "Des dés, des cartes et du bluff, pour 1 à {seats} joueurs",
        "Dice, cards and bluff, for 1 to {seats} players",
    ),
    "printing": (
        "Imprimez à taille réelle (100\u00a0%). Il vous faut aussi des ciseaux, de la colle et "
        "deux dés.",
        "Print at actual size (100%). You also need scissors, glue and two dice.",
    ),
    "pages": ("p. {pages}", "p. {pages}"),
    "edition": ("Édition {fingerprint}", "Edition {fingerprint}"),
    "rules": ("Les règles", "The rules"),
    "rules.how": (
        "La première page suffit pour commencer; le reste tranche les disputes.",
        "The first page is enough to start; the rest settles arguments.",
    ),
    "minute": ("Le jeu en une minute", "The game in one minute"),
    "in_full": ("Les règles en détail", "The rules in full"),
    "ruling": ("Notre décision", "Our ruling"),
    "own_edition": (
        "Ce plateau et ces cartes sont les vôtres\u00a0: si les règles citent une autre somme ou "
        "un autre nombre de cartes, fiez-vous à votre jeu. «\u00a0Notre décision\u00a0» signale "
        "un point que le livret laisse ouvert et que nous avons tranché.",
        "This board and these cards are your own: where the rules give another sum or number of "
        "cards, go by your game. “Our ruling” marks a point that the rulebook leaves open and "
        "that we settled.",
    ),
    "cards": ("Les cartes", "The cards"),
    "cards.how": (
        "Imprimez recto verso (bord long), sur du carton si possible, puis coupez d’un repère à "
        "l’autre. Mettez les cartes-couleur à part et brassez les {deck} autres.",
        "Print on both sides (long edge), on card stock if you can, then cut from mark to mark. "
        "Set the colour cards aside and shuffle the other {deck}.",
    ),
    "backs": ("Dos des cartes", "Card backs"),
    "ordre": ("ORDRE", "ORDER"),
    "privilege": ("PRIVILÈGE", "PRIVILEGE"),
    "argent": ("ARGENT", "MONEY"),
    "element": ("ÉLÉMENT", "ELEMENT"),
    "colour": ("COULEUR", "COLOUR"),
    "board": ("Le plateau", "The board"),
    "board.how": (
        "Imprimez d’un seul côté. Coupez les marges qui portent des pointillés, puis collez chaque "
        "feuille sur la marge de sa voisine en alignant les repères.",
        "Print on one side. Cut off the margins that have a dashed line, then glue each sheet "
        "onto its neighbour’s margin, lining up the marks.",
    ),
    "sheet": ("Plateau, feuille {name}", "Board, sheet {name}"),
    "cut": ("Coupez ici, puis collez sur {name}", "Cut here, then glue onto {name}"),
    "glue": ("Collez {name} sur cette marge", "Glue {name} onto this margin"),
    "pile": ("Pioche", "Draw pile"),
    "discard": ("Défausse", "Discard"),
    "listed": ("Voir la liste des cases", "See the list of squares"),
    "list": ("La liste des cases", "The list of squares"),
    "list.how": (
        "Les textes trop longs pour tenir sur leur case. Gardez-la près du plateau.",
        "The wordings that are too long for their square. Keep it beside the board.",
    ),
    "square": ("Case {numbers}", "Square {numbers}"),
    "notes": ("Les billets", "The banknotes"),
    "notes.how": (
        "Imprimez d’un seul côté. Si la Banque en manque, réimprimez ces pages.",
        "Print on one side. If the Bank runs short, print these pages again.",
    ),
    "bank": ("BANQUE DE LA TORNADE", "BANK OF THE TORNADO"),
    "pawns": ("Les pions", "The pawns"),
    "pawns.how": (
        "Découpez chaque bande, pliez-la sur les pointillés et collez ses deux bouts l’un sur "
        "l’autre.",
        "Cut out each strip, fold it on the dashed lines, and glue its two ends one over the "
        "other.",
    ),
}
