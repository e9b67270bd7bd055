"""A seat described by numbers that mean the same in every edition.

The weights were fitted to these: after any change here, train again (docs/bots.md).
"""

from functools import lru_cache
from math import exp, log, log1p
from typing import Final, NamedTuple

from tornade.bots.chart import ROLLS
from tornade.bots.strength import Standing, judge_of
from tornade.editions.edition import Card, Edition
from tornade.editions.effects import NOTE
from tornade.rules.basics import Cards
from tornade.rules.possible import Holding, Layout

_PRIVILEGES: Final = (
    "shield",
    "cancel_square",
    "leave_entree",
    "buy_colour",
    "take_colour",
    "take_cards",
    "swap_places",
    "take_cash",
)
_ORDERS: Final = ("goods", "hand", "purse", "retreat", "delay", "search", "gain", "trifle")
_SORTS: Final = (*_PRIVILEGES, "privilege", *_ORDERS, "argent", "element")
_MEMORY: Final = 8192
_FEW_CARDS: Final = 6
"""A pile this small says little about the next draws, since the discard will soon join it."""


class Portrait(NamedTuple):
    features: list[float]
    """The first is the logarithm of the strength that `standard` sees."""
    key_colours: tuple[str, ...]
    """Its colours that are the nearest to complete."""


class _Hand(NamedTuple):
    features: list[float]
    money: int
    elements: Cards
    counts: dict[str, int]
    guilty: bool


class _Sets(NamedTuple):
    features: list[float]
    key_colours: tuple[str, ...]
    owned: bool
    """It has a colour and its elements."""
    wanted: tuple[list[list[float]], list[list[float]]]
    """The odds by square of gaining each colour that would lack no element, then one."""


class Painter:
    """Describes the seats of one edition. Its caches are bounded, and never change an answer."""

    def __init__(self, edition: Edition) -> None:
        self.edition, self.judge = edition, judge_of(edition)
        self.sorts = [_sort(card) for card in edition.cards]
        self._searches = [
            card.effect is not None and card.effect.lead.verb == "take_cards"
            for card in edition.cards
        ]
        self._sum = max(NOTE, edition.winning_sum)
        self._price = min(
            (card.effect.lead.price for card in edition.cards if card.effect and _buys(card)),
            default=0,
        )
        self._squares = [self._square(square) for square in range(edition.entree + 1)]
        self._hand = lru_cache(_MEMORY)(self._read_hand)
        self._sets = lru_cache(_MEMORY)(self._read_sets)

    def portrait(self, seat: Holding) -> Portrait:
        position, cash, colours, cards, missed, rolls, ignoring = seat
        chart, hand = self.judge.chart, self._hand(cards)
        sets, counts = self._sets(hand.elements, colours), hand.counts
        strength = self.judge.strength(Standing(position, cash, colours, cards, delay=missed))
        money, inside = (cash + hand.money) / self._sum, position == self.edition.entree
        ready = sets.owned and money >= 1
        unshielded = hand.guilty and not inside and not counts["shield"]
        unguarded = not counts["shield"] and not counts["cancel_square"]
        lacks_a_colour = not sets.owned and bool(sets.wanted[0])
        features = [
            log(max(strength, 1e-4)),
            ready,
            ready and inside,
            inside and not ready and counts["leave_entree"] > 0,
            lacks_a_colour and counts["buy_colour"] > 0 and cash + hand.money >= self._price,
            lacks_a_colour and counts["take_colour"] > 0,
            _any_of(sets.wanted[0], position),
            _any_of(sets.wanted[1], position),
            min(money, 3) / 2,
            money >= 1,
            max(0, 1 - money),
            min(cash / self._sum, 3) / 2,
            cash >= self._sum,
            cash == 0,
            min(missed, 4) / 2,
            min(rolls, 3),
            ignoring,
            ignoring and unguarded,
            hand.guilty and not inside,
            unshielded,
            unshielded * min(chart.shows[position], 2),
            unguarded * chart.perils[position] * 4,
            *self._squares[position],
            *hand.features,
            *sets.features,
        ]
        return Portrait(features, sets.key_colours)

    def surroundings(
        self, layout: Layout, key_colours: list[tuple[str, ...]]
    ) -> list[tuple[float, ...]]:
        """By seat: 1, its wait, the pile's PRENEZ cards, and the odds of losing its colour."""
        chart, holdings, pile = self.judge.chart, layout.holdings, layout.pile
        searches = sum(map(self._searches.__getitem__, pile)) + _FEW_CARDS * chart.search_share
        searches = min(3, 10 * searches / (len(pile) + _FEW_CARDS))
        count = len(holdings)
        gone = sum([seat <= layout.turn for seat in holdings])
        found: list[tuple[float, ...]] = []
        for place, (seat, colours) in enumerate(zip(holdings, key_colours, strict=True)):
            theft = 1.0
            for colour in colours:
                odds, safe = chart.colours[colour], 1.0
                for rival, holding in holdings.items():
                    if rival != seat:
                        safe *= 1 - odds[holding.position]
                theft *= 1 - safe
            found.append((1, (place - gone) % count / count, searches, theft))
        return found

    def _square(self, square: int) -> list[float]:
        chart, entree = self.judge.chart, self.edition.entree
        turns = chart.turns[square]
        landings = [
            (self.edition.squares[square + total], odds)
            for total, odds in ROLLS
            if square + total < entree
        ]
        return [
            square == entree,
            min(turns, 10) / 5,
            exp(-turns / 2),
            chart.retreats[square],
            chart.perils[square] * 4,
            min(chart.shows[square], 2),
            min(chart.cards[square], 40) / 20,
            max(-2, min(chart.cash[square] / self._sum, 2)),
            chart.searches[square] * 3,
            4 * sum(odds for effect, odds in landings if effect.lead.verb == "show"),
            4 * sum(odds for effect, odds in landings if effect.lead.verb == "restart"),
            1 - sum(odds for _, odds in landings),
        ]

    def _read_hand(self, cards: Cards) -> _Hand:
        sorts, faces = self.sorts, self.edition.cards
        counts = dict.fromkeys(_SORTS, 0)
        for card in cards:
            counts[sorts[card]] += 1
        orders = sum([counts[sort] for sort in _ORDERS])
        features = [
            *[counts[sort] > 0 for sort in _SORTS[:-2]],
            counts["shield"] > 1,
            counts["shield"] + counts["cancel_square"] > 2,
            min(orders, 4) / 2,
            min(counts["argent"], 6) / 3,
            min(counts["element"], 16) / 8,
            log1p(min(len(cards), 40)) / 2,
        ]
        elements = tuple([card for card in cards if sorts[card] == "element"])
        money = sum([faces[card].value for card in cards])
        return _Hand(features, money, elements, counts, orders > 0)

    def _read_sets(self, elements: Cards, colours: tuple[str, ...]) -> _Sets:
        chart = self.judge.chart
        held = {card: elements.count(card) for card in set(elements)}
        lacks = dict.fromkeys(chart.needs, 0)
        for name, needs in chart.needs.items():
            for card, count in needs:
                if (lack := count - held.get(card, 0)) > 0:
                    lacks[name] += lack
        mine, every = [lacks[name] for name in colours], [*lacks.values()]
        least = min(mine, default=-1)
        key_colours = tuple([name for name in colours if lacks[name] == least])
        unspared = min(
            [
                sum([held.get(card, 0) <= count for card, count in chart.needs[name]])
                for name in key_colours
            ],
            default=3,
        )
        kinds = max(1, len(self.edition.elements))
        features = [
            bool(colours),
            min(len(colours), 5) / 3,
            least == 0,
            least == 1,
            least == 2,
            mine.count(0) > 1,
            min(mine.count(1), 3) / 2,
            min(unspared, 3) / 3,
            (least == 0) * min(unspared, 3) / 3,
            0 in every,
            every.count(0) / len(every),
            every.count(1) / len(every),
            len(held) / kinds,
            sum([copies > 1 for copies in held.values()]) / kinds,
        ]
        wanted: tuple[list[list[float]], list[list[float]]] = [], []
        for name, lack in lacks.items():
            if lack < 2 and name not in colours:
                wanted[lack].append(chart.colours[name])
        return _Sets(features, key_colours, least == 0, wanted)


def _any_of(chances: list[list[float]], position: int) -> float:
    none = 1.0
    for odds in chances:
        none *= 1 - odds[position]
    return 1 - none


def _buys(card: Card) -> bool:
    return _sort(card) == "buy_colour"


def _sort(card: Card) -> str:
    """A privilege by its verb, and an order by what obeying it costs."""
    if card.effect is None:
        return card.kind
    step = card.effect.lead
    verb = step.verb
    if card.kind == "privilege":
        return verb if verb in _PRIVILEGES else "privilege"
    if verb == "give_goods":
        return "goods"
    if verb in ("give_cards", "share_cards", "swap_hands") and step.amount is None:
        return "hand"
    if verb in ("pay", "share_cash") and step.amount is None:
        return "purse"
    if verb in ("back", "go_to") and step.partner is None:
        return "retreat"
    if verb == "miss_turn" and step.partner is None:
        return "delay"
    if verb == "take_cards":
        return "search"
    gains = ("draw", "draw_keep", "take_cash", "take_colour", "roll_again")
    return "gain" if verb in gains else "trifle"


@lru_cache(maxsize=4)
def painter_of(edition: Edition) -> Painter:
    return Painter(edition)
