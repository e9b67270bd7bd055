"""A whole wording, with its ET, OU and SINON: the ways to carry it out, and doing so (E4)."""

from itertools import pairwise

from tornade.editions.effects import Branch, Effect
from tornade.rules import goods, steps
from tornade.rules.actions import Action, ActionKind
from tornade.rules.events import Event
from tornade.rules.picking import Deal
from tornade.rules.state import State
from tornade.rules.verbs.base import FULL, PART, Aim, Means


def ways(
    state: State, effect: Effect, means: Means, kind: ActionKind, card: int | None = None
) -> list[Action]:
    """One action for each alternative and first target; none if nothing of it can be done."""
    if len(effect.branches) == 1:
        aims = _in_part(state, effect.branches[0], means)
        return [Action(kind, card, None, partner, colour) for partner, colour in aims]
    # Only the last resort may be done in part.
    attempts = [*[(tier, FULL) for tier in effect.tiers], (effect.tiers[-1], PART)]
    for tier, least in attempts:
        found = [
            Action(kind, card, effect.branches.index(branch), partner, colour)
            for branch in dict.fromkeys(tier)
            for partner, colour in (
                _in_full(state, branch, means, card)
                if least == FULL
                else _in_part(state, branch, means)
            )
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


def _in_part(state: State, branch: Branch, means: Means) -> list[Aim]:
    """The first targets of a branch of which any half can be done."""
    if first := steps.aims(state, branch[0], means, PART):
        return first
    return [Aim()] if any(steps.aims(state, step, means, PART) for step in branch[1:]) else []


def _in_full(state: State, branch: Branch, means: Means, card: int | None) -> list[Aim]:
    """The first targets with which every half of a branch can be done in full."""
    first = steps.aims(state, branch[0], means, FULL)
    if len(branch) == 1:
        return first
    return [aim for aim in first if _goes_through(state, branch, aim, card)]


def _goes_through(state: State, branch: Branch, aim: Aim, card: int | None) -> bool:
    """Each half depends on what the last one left, so the branch is rehearsed on a copy."""
    trial = state.copy()
    trial.stack, trial.source = [], "square" if card is None else "card"
    if card is not None:
        goods.spend(trial, trial.turn, card)
    for step, following in pairwise(branch):
        steps.perform(trial, step, aim)
        _settle_quietly(trial)
        if trial.actor.status != "exposed":
            break
        found = steps.aims(trial, following, steps.means_of(trial), FULL)
        if not found:
            return False
        aim = found[0]
    return True


def _settle_quietly(trial: State) -> None:
    """The last answer never accuses, so only public counts decide how a rehearsal goes (B2)."""
    while trial.stack:
        frame = trial.stack.pop()
        # Unasked, a deal hands out the first cards, which are as good as any here.
        if not isinstance(frame, Deal) and (question := frame.ask(trial)):
            seat, answers = next(iter(question.answers.items()))
            frame.answer(trial, seat, answers[-1])
        else:
            frame.run(trial)
