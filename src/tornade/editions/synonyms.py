"""Single words that mean the same in every phrase. They are written folded: no accents."""

from typing import Final

from tornade.editions.edition import Language

_FRENCH = {
    "achetez": "achete acheter",
    "allez": "va aller",
    "annule": "annulez annuler",
    "avancez": "avance avancer",
    "donnez": "donne donner cedez cede ceder offrez offre offrir",
    "echangez": "echange echanger troquez troque troquer permutez permute permuter",
    "changez": "change changer",
    "faites": "fais faire",
    "gardez": "garde garder conservez conserve conserver",
    "jetez": "jette jeter defaussez defausse defausser ecartez ecarte ecarter",
    "montrez": "montre montrer devoilez devoile devoiler revelez revele reveler",
    "partagez": "partage partager repartissez repartis repartir",
    "passez": "passe passer",
    "payez": "paie paye payer versez verse verser",
    "perdez": "perds perdre perd",
    "pigez": "pige piger piochez pioche piocher tirez tire tirer",
    "prenez": "prends prendre volez vole voler",
    "recevez": "recois recevoir touchez touche toucher encaissez encaisse encaisser empochez",
    "recommencez": "recommence recommencer",
    "reculez": "recule reculer",
    "rejouez": "rejoue rejouer",
    "relancez": "relance relancer rebrassez",
    "lancez": "lance lancer brassez",
    "jouez": "joue jouer",
    "remettez": "remets remettre rendez rends rendre redonnez",
    "retournez": "retourne retourner revenez reviens revenir retour",
    "sautez": "saute sauter",
    "sortez": "sors sortir",
    "vendez": "vends vendre",
    "$": "dollar dollars piastres piasses",
    "carte": "cartes",
    "case": "cases carreau carreaux",
    "couleur": "couleurs",
    "exclue": "exclu",
    "joueur": "joueuse",
    "joueurs": "joueuses",
    "tour": "tours",
    "vos": "tes",
    "votre": "ton ta",
    "vous": "toi",
    "et": "&",
}
_ENGLISH = {
    "$": "dollar dollars",
    "and": "&",
    "card": "cards",
    "colour": "color colours colors",
    "cancels": "cancel",
    "forward": "forwards ahead",
    "back": "backward backwards",
    "miss": "misses skip skips",
    "receive": "collect get",
    "show": "reveal",
    "square": "squares space spaces",
    "swap": "exchange trade switch",
    "take": "steal",
    "turn": "turns",
    "money": "cash",
}


def _by_synonym(groups: dict[str, str]) -> dict[str, str]:
    return {synonym: word for word, synonyms in groups.items() for synonym in synonyms.split()}


SYNONYMS: Final[dict[Language, dict[str, str]]] = {
    "fr": _by_synonym(_FRENCH),
    "en": _by_synonym(_ENGLISH),
}
