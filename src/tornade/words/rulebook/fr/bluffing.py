"""In French: disobeying and getting caught."""

from tornade.words.rulebook.model import Chapter, Rule

CHEATING = Chapter(
    "Désobéir et se faire prendre",
    (
        Rule(
            "C1",
            "Vous pouvez désobéir",
            text="Garder une carte ORDRE ou ignorer une case est une faute, mais le jeu vous "
            "laisse tenter le coup.",
            ruling="Impossible d’ignorer ENTRÉE, GAGNER, DISQUALIFICATION, PASSEZ TOUT DROIT ET "
            "RECOMMENCEZ ou une case qui dit MONTREZ. Sur ces trois dernières, on vous "
            "demande toujours d’abord si vous vous soumettez ou si vous jouez une carte "
            "qui convient. Après avoir ignoré une case, vous pouvez vous raviser et y "
            "obéir, une fois, pendant votre tour et avant votre prochain lancer. Vous êtes "
            "en règle sur une case annulée, sur une case à laquelle vous avez survécu et "
            "sur une case qui ne demande rien.",
        ),
        Rule(
            "C2",
            "Se faire prendre avec une carte ORDRE",
            text="Si un PRENEZ, de carte ou de case, ou un MONTREZ révèle une carte ORDRE dans "
            "votre jeu, on peut vous disqualifier.",
            ruling="Vous ne risquez rien avant le début de votre premier tour : jusque-là, vous "
            "n’avez pas choisi de garder quoi que ce soit.",
        ),
        Rule(
            "C3",
            "Se faire prendre sur une case ignorée",
            text="Tant que votre pion occupe une case à laquelle vous n’avez pas obéi, quiconque "
            "joue une carte PRENEZ contre vous peut vous disqualifier.",
            ruling="Il faut une carte PRENEZ qui donne à voir votre jeu. Ni une case PRENEZ ni "
            "un MONTREZ ne suffisent.",
        ),
        Rule(
            "C4",
            "Accuser",
            text="Qui vous prend en faute peut vous disqualifier ou fermer les yeux. Après un "
            "PRENEZ, c’est la personne qui prend; après un MONTREZ, n’importe quel "
            "adversaire encore en jeu et hors de l’ENTRÉE.",
            ruling="On n’accuse que d’une faute réelle, et seulement pendant que le jeu est "
            "dévoilé. Chaque coup d’œil donne lieu à une accusation au plus. Après un "
            "MONTREZ, tout le monde répond en même temps; l’accusation revient à la "
            "première personne vers la gauche qui a dit oui, et les autres réponses "
            "restent secrètes.",
        ),
        Rule(
            "C5",
            "Un PRENEZ, étape par étape",
            text="",
            ruling="On regarde, puis on peut accuser; la personne accusée peut se défendre; "
            "ensuite seulement, on prend une carte parmi celles qui lui restent. On la "
            "prend même si cette personne vient d’être disqualifiée, avant que la Banque "
            "ramasse le reste (C9).",
        ),
        Rule(
            "C6",
            "Le bouclier",
            text="Une sorte de carte PRIVILÈGE, que nous appelons le bouclier, vous permet "
            "d’échapper à une disqualification.",
            ruling="Rien ne vous oblige à le jouer. Il pare une accusation, peu importe le nombre "
            "de fautes. Vous avez ensuite toujours vos cartes ORDRE, et une case ignorée "
            "reste ignorée.",
        ),
        Rule(
            "C7",
            "Annuler sa case",
            text="Une autre sorte de carte PRIVILÈGE annule la case qu’occupe votre pion.",
            ruling="Elle fonctionne partout, sauf sur ENTRÉE et GAGNER. Elle sert aussi de "
            "défense quand votre seule faute est une case ignorée (C3).",
        ),
        Rule(
            "C8",
            "La case DISQUALIFICATION",
            text="Si vous y tombez, vous pouvez offrir tous vos biens contre le bouclier de "
            "quelqu’un, ou contre sa carte qui annule une case. Les personnes à l’ENTRÉE ne "
            "peuvent pas s’en mêler. Sans secours, vous quittez la partie.",
            ruling="Si vous avez vous-même l’une des deux cartes, vous pouvez la jouer sans rien "
            "devoir. Après votre appel, le dernier mot vous revient, même sans offre : en "
            "accepter une, jouer votre propre carte ou vous incliner. La personne qui vous "
            "sauve reçoit vos biens, et sa carte va à la défausse. Ce secours ne vaut que "
            "pour cette case : il ne s’achète pas après une accusation.",
        ),
        Rule(
            "C9",
            "Une fois hors jeu",
            text="",
            ruling="La Banque ramasse tous vos biens et, si c’était votre tour, il s’arrête là. "
            "Survivre aux autres ne suffit pas : la dernière personne en jeu doit encore "
            "se rendre à GAGNER. S’il ne reste personne, la Banque garde tout et il n’y a "
            "pas de victoire.",
        ),
    ),
)
