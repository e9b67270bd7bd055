"""A whole wording, with its ET, OU and SINON: the ways to carry it out, and doing so (E4)."""

from tornade.editions.effects import Branch, Effect
from tornade.rules import steps
from tornade.rules.actions import Action, ActionKind
from tornade.rules.events import Event
from tornade.rules.state import State
from tornade.rules.verbs.base import FULL, PART, Aim, Fit, Means


def ways(
    state: State, effect: Effect, means: Means, kind: ActionKind, card: int | None = None
) -> list[Action]:
    """One action for each alternative and first target; none if nothing of it can be done."""
    if len(effect.branches) == 1:
        aims = _first_aims(state, effect.branches[0], means, PART)
        return [Action(kind, card, None, partner, colour) for partner, colour in aims]
    # Only the last resort may be done in part.
    attempts = [*[(tier, FULL) for tier in effect.tiers], (effect.tiers[-1], PART)]
    for tier, least in attempts:
        found = [
            Action(kind, card, effect.branches.index(branch), partner, colour)
            for branch in dict.fromkeys(tier)
            for partner, colour in _first_aims(state, branch, means, least)
        ]
        if found:
            return found
    return []


def ways_to_obey(
    state: State, effect: Effect, means: Means, kind: ActionKind, card: int | None = None
) -> list[Action]:
    """An order that cannot be carried out is cancelled, and counts as executed (E3, E5)."""
    return ways(state, effect, means, kind, card) or [Action(kind, card, void=True)]


def carry_out(state: State, effect: Effect, action: Action) -> None:
    if action.void:
        state.events.append(Event("cancelled", state.turn))
        return
    first, *later = effect.branches[action.branch or 0]
    in_full = action.branch is not None
    state.stack += [steps.Task(step, in_full=in_full) for step in reversed(later)]
    if later and not steps.aims(state, first, steps.means_of(state), PART):
        state.events.append(Event("cancelled", state.turn, cause=first.verb))
    else:
        steps.perform(state, first, Aim(action.partner, action.colour))


def _first_aims(state: State, branch: Branch, means: Means, least: Fit) -> list[Aim]:
    """In full, every half of an ET must be possible; in part, any one."""
    first = steps.aims(state, branch[0], means, least)
    if len(branch) == 1:
        return first
    if least == PART:
        later = any(steps.aims(state, step, means, PART) for step in branch[1:])
        return first or ([Aim()] if later else [])
    for step in branch:
        if not steps.aims(state, step, means, FULL):
            return []
        times = len(steps.partners(state, step)) if step.partner == "everyone" else 1
        means = steps.means_after(step, means, times)
    return first
