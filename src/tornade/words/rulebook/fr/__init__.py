"""The rules in French."""

from tornade.words.rulebook.fr.basics import MATERIAL, TURNS
from tornade.words.rulebook.fr.bluffing import CHEATING
from tornade.words.rulebook.fr.journey import THE_EYE
from tornade.words.rulebook.fr.orders import ORDERS
from tornade.words.rulebook.fr.table import HOUSE, SECRETS
from tornade.words.rulebook.model import Rulebook, Tip

RULEBOOK = Rulebook(
    summary=(
        Tip(
            "goal",
            "Atteignez l’œil de la tornade",
            "Arrivez sur GAGNER avec la somme qui y figure (3 000 $ sur notre plateau), une "
            "carte-couleur et les cartes élément que cette couleur demande.",
        ),
        Tip(
            "turn",
            "Jouez, lancez, dites O.K.",
            "Jouez les cartes que vous voulez, lancez deux dés, occupez-vous de votre case, puis "
            "dites O.K. Un doublé fait relancer. À la première ronde, personne ne lance les dés.",
        ),
        Tip(
            "cards",
            "Connaissez vos cartes",
            "Les cartes ORDRE vous disent quoi faire. Les PRIVILÈGE sont des faveurs à garder "
            "pour le bon moment. Les cartes ARGENT et les éléments servent à gagner. Les "
            "cartes-couleur se ramassent sur les cases de couleur.",
        ),
        Tip(
            "bluff",
            "Vous pouvez désobéir",
            "Un ordre vous coûterait trop cher? Gardez la carte sans rien dire. Vous pouvez aussi "
            "ignorer la plupart des cases, mais ça, tout le monde le voit.",
        ),
        Tip(
            "caught",
            "Gare à qui se fait prendre",
            "PRENEZ et MONTREZ dévoilent votre jeu. Quiconque y trouve une carte ORDRE peut vous "
            "mettre hors jeu, à moins que vous ayez le PRIVILÈGE qui vous sauve. Une carte "
            "PRENEZ permet aussi de vous prendre en faute sur une case ignorée.",
        ),
        Tip(
            "entree",
            "Arrivez avec tout ce qu’il faut",
            "Chaque pion s’arrête à l’ENTRÉE, à l’abri de presque tout, et attend un 1 sur un "
            "seul dé pour passer à GAGNER. S’il vous manque alors quelque chose, c’est le retour "
            "au DÉPART, avec tous vos biens.",
        ),
    ),
    notice="Le livret de Tornade ne montre pas le plateau et ne donne pas la liste des cartes. Le "
    "plateau et les cartes fournis ici sont notre reconstitution : ils diffèrent donc de "
    "ceux de la boîte. Les règles qui suivent sont écrites dans nos mots. Quand le livret "
    "laisse une question ouverte, nous l’avons tranchée, et la réponse porte la mention "
    "« Notre décision ». Notre seul écart par rapport au livret se trouve en T8.",
    chapters=(MATERIAL, TURNS, ORDERS, CHEATING, THE_EYE, HOUSE, SECRETS),
)
