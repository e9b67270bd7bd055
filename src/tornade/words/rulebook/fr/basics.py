"""In French: the material and the turn."""

from tornade.words.rulebook.model import Chapter, Rule

MATERIAL = Chapter(
    "Ce qu’il y a sur la table",
    (
        Rule(
            "M1",
            "Autour de la table",
            text="D’une à six personnes déplacent un pion. La Banque compte pour un joueur de "
            "plus, ce qui en fait de deux à sept. Le tour passe vers la gauche.",
            ruling="Le « joueur de gauche » (ou de droite) est la personne la plus proche de ce "
            "côté qui est encore en jeu et hors de l’ENTRÉE. S’il n’y en a aucune, c’est "
            "la Banque.",
        ),
        Rule(
            "M2",
            "Les cartes",
            text="On compte 29 cartes ORDRE et 17 cartes PRIVILÈGE, en plus des cartes ARGENT et "
            "des cartes élément, dont le livret ne précise pas le nombre. Chacune des 8 "
            "cartes-couleur, dont une verte, nomme les éléments qui la complètent.",
            ruling="",
        ),
        Rule(
            "M3",
            "L’argent liquide",
            text="On joue avec des coupures de 500 $ et de 1 000 $.",
            ruling="Seul votre total compte, et il va toujours par tranches de 500 $. La Banque a "
            "toujours de quoi payer.",
        ),
        Rule(
            "M4",
            "La Banque",
            text="La Banque reste hors du parcours : ni lancer ni déplacement. Elle paie, "
            "encaisse et reçoit pourtant sa part comme tout le monde, à moins qu’une carte "
            "ou une case l’écarte.",
            ruling="La Banque n’a rien en main. Ses cartes viennent du dessus de la pioche, à "
            "l’aveugle; celles qu’on lui donne vont à la défausse, face visible, et les "
            "cartes-couleur retournent à l’étalage. Vous pouvez la choisir comme « un "
            "joueur » quand la somme ou le nombre de cartes est précisé, ou pour échanger "
            "vos jeux si elle peut fournir autant de cartes que vous en donnez. Vous ne "
            "pouvez pas la choisir quand l’ordre dit « tout », ni pour échanger votre "
            "argent ou votre place; si elle se trouve être la voisine désignée, un tel "
            "ordre tombe. La Banque ne peut ni accuser, ni secourir, ni gagner.",
        ),
        Rule(
            "M5",
            "La pioche et la défausse",
            text="Une carte jouée va sur la défausse, face visible. Quand la pioche est épuisée, "
            "on brasse la défausse pour la remplacer.",
            ruling="Si la pioche s’épuise pendant que vous pigez, vous continuez après le "
            "brassage; si les deux piles sont vides, vous recevez moins de cartes. Une "
            "carte quitte votre jeu avant de faire effet. Les cartes défaussées pendant "
            "un tour ne sont pas brassées avant la fin de ce tour : une carte ne peut donc "
            "pas se repiger elle-même.",
        ),
        Rule(
            "M6",
            "Ce que tout le monde voit",
            text="",
            ruling="Tout le monde voit les pions, les dés et la défausse. On connaît aussi votre "
            "argent liquide, vos cartes-couleur et votre nombre de cartes, et on sait si "
            "vous avez obéi à votre case. Les cartes-couleur ne font pas partie de "
            "votre jeu : elles ne bougent que si un ordre parle de couleurs ou de biens. Vous "
            "pouvez tenir autant de cartes que vous voulez. Jouer son tour ne donne en soi "
            "ni carte ni argent, on ne conclut pas de marchés à sa guise, et un pion n’en "
            "déloge jamais un autre.",
        ),
    ),
)

TURNS = Chapter(
    "Le début de la partie et les tours",
    (
        Rule(
            "T1",
            "Qui commence",
            text="Tout le monde lance un dé. Le meilleur résultat désigne la personne qui "
            "représente la Banque et ouvre la partie.",
            ruling="Les personnes à égalité relancent. Représenter la Banque ne donne aucun autre "
            "avantage.",
        ),
        Rule(
            "T2",
            "La donne",
            text="On étale les cartes-couleur à la vue de tous et on brasse les autres. On donne "
            "3 cartes par personne, en partant de la gauche de celle qui représente la "
            "Banque. Tout le monde prend 500 $ et place son pion au DÉPART.",
            ruling="",
        ),
        Rule(
            "T3",
            "La première ronde",
            text="On ne lance pas encore les dés. À votre tour, jouez les cartes que vous voulez, "
            "gardez les autres et dites O.K.",
            ruling="",
        ),
        Rule(
            "T4",
            "Un tour",
            text="Dès la deuxième ronde, jouez des cartes si vous le souhaitez, puis lancez les "
            "deux dés et avancez d’autant de cases.",
            ruling="Vous jouez vos cartes dans l’ordre qui vous plaît, mais chacune doit être "
            "réglée avant la suivante. Votre tour dure jusqu’à votre O.K.",
        ),
        Rule(
            "T5",
            "Les doublés",
            text="Un doublé vous fait relancer, aussi souvent qu’il se présente.",
            ruling="Vous ne pouvez pas renoncer à ce lancer.",
        ),
        Rule(
            "T6",
            "Lancer verrouille vos ordres",
            text="Dès que vous lancez, les cartes ORDRE que vous teniez doivent attendre votre "
            "prochain tour. Celles qui vous arrivent après le lancer peuvent se jouer tout "
            "de suite.",
            ruling="Relancer après un doublé verrouille aussi les nouvelles venues, sans en "
            "libérer aucune. Le verrou tient à une carte précise, pas à ses jumelles, et "
            "saute quand elle passe à quelqu’un d’autre. On peut vous prendre en faute "
            "avec une carte verrouillée, et un autre ordre peut encore vous la faire donner, "
            "vendre, partager ou jeter; entre deux jumelles, la carte verrouillée part la "
            "première. Une carte ORDRE reçue pendant le tour d’autrui ne se joue pas avant "
            "le vôtre.",
        ),
        Rule(
            "T7",
            "Les cartes PRIVILÈGE",
            text="Gardez-les aussi longtemps qu’il vous plaît. Si un PRIVILÈGE ne peut pas "
            "s’appliquer, la carte vous reste.",
            ruling="Elles servent pendant votre tour, avant ou après le lancer. Seules les "
            "défenses (C6 à C8) servent aussi en dehors.",
        ),
        Rule(
            "T8",
            "Les cartes ARGENT",
            text="La Banque vous verse la valeur d’une carte ARGENT dès que vous le demandez, "
            "même pendant le tour d’autrui.",
            ruling="Rien ne vous force à encaisser, et la partie ne s’arrête pas pour vous le "
            "proposer. Voici notre seul écart par rapport au livret : vous ne pouvez pas "
            "encaisser pendant qu’on regarde votre jeu ou qu’on y choisit une carte, ni "
            "pendant que vous partagez, vendez ou donnez des cartes, car un geste rapide "
            "pourrait alors fausser l’opération. Si un encaissement laisse un ordre sans "
            "personne à viser, cet ordre tombe.",
        ),
        Rule(
            "T9",
            "Passer un tour, rejouer, abandonner",
            text="",
            ruling="Quand vous devez passer un tour, vous faites les lancers qui vous restent, "
            "puis vous sautez tout votre tour suivant. Les tours à passer s’additionnent. "
            "Les REJOUEZ aussi, jusqu’à dix par tour, mais ils sont sans effet à la "
            "première ronde. Vous pouvez abandonner : vous sortez comme après une "
            "disqualification (C9), une fois réglé l’ordre en cours. Si la 500e ronde "
            "s’achève sans victoire, la partie s’arrête et personne ne gagne.",
        ),
    ),
)
