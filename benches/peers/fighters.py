"""The fighters' default rules and `normal` opponent in plain Python, simulated or enumerated."""

import random
from collections import defaultdict
from collections.abc import Callable
from typing import Any

Card = dict[str, Any]
Roll = Callable[[int], bool]
Key = tuple[Any, ...]

PAIRS = {
    ("water", "fire"): (150, 0),
    ("fire", "electro"): (130, 0),
    ("electro", "water"): (150, 0),
    ("fire", "frost"): (200, 0),
    ("frost", "water"): (100, 0),
    ("electro", "frost"): (130, -30),
} | {(aura, "wind"): (100, -20) for aura in ("water", "fire", "electro", "frost")}
REACTIONS = PAIRS | {(second, first): effect for (first, second), effect in PAIRS.items()}
FREEZES = {("frost", "water"), ("water", "frost")}


class Skill:
    def __init__(self, card: Card, index: int) -> None:
        self.index, self.power, self.element = index, card["power"], card["element"]
        self.cooldown, self.points = card["cooldown"], card["points"]
        self.kind, self.zone, self.burn = card["kind"], card["zone"], card["burn"]
        changes = [(one["stat"], one["percent"], one["turns"]) for one in card["modifiers"]]
        self.penalties = [change for change in changes if change[1] < 0]
        self.boosts = [change for change in changes if change[1] > 0]


STRIKE = Skill(
    {"power": 20, "kind": "hit", "modifiers": [], "cooldown": 0, "points": 0}
    | dict.fromkeys(("element", "zone", "burn")),
    -1,
)


class Fighter:
    def __init__(self, card: Card, side: int, place: int) -> None:
        self.card, self.side, self.place = card, side, place
        self.max_hp: int = card["max_hp"] * 100
        skills = [Skill(skill, index) for index, skill in enumerate(card["skills"])]
        self.cost = skills[3].points
        self.rescues = [skill for skill in skills if skill.kind in ("heal", "shield")]
        hits = [skill for skill in skills if skill.kind == "hit" and skill.power >= STRIKE.power]
        self.hits = sorted(hits, key=lambda skill: (skill.power, skill.index), reverse=True)
        self.fresh: Key = (card["hp"] * 100, 0, 0, 0, 0, None, 0, 0, (0, 0, 0, 0), ())
        self.load(self.fresh)

    def load(self, key: Key) -> None:
        (self.hp, self.shield, self.burn, self.burn_turns, self.points, self.aura) = key[:6]
        self.frozen, self.immune, self.cooldowns = key[6], key[7], list(key[8])
        self.modifiers: dict[Key, tuple[int, int]] = dict(key[9])

    def key(self) -> Key:
        state = (self.hp, self.shield, self.burn, self.burn_turns, self.points, self.aura)
        rest = (tuple(self.cooldowns), tuple(sorted(self.modifiers.items())))
        return (*state, self.frozen, self.immune, *rest)

    def stat(self, name: str) -> int:
        base: int = self.card[name]
        if not self.modifiers:
            return base
        shift = sum(percent for key, (percent, _) in self.modifiers.items() if key[0] == name)
        return base + shift if name == "dodge" else (base * max(0, 100 + shift) + 50) // 100

    def ready(self, skills: list[Skill]) -> Skill | None:
        for skill in skills:
            if not self.cooldowns[skill.index] and (skill.index < 3 or self.points >= self.cost):
                return skill
        return None


def hit(actor: Fighter, target: Fighter, skill: Skill, roll: Roll) -> None:
    dodge = target.stat("dodge")
    if dodge and roll(dodge):
        return
    critical = actor.card["crit_damage"] if roll(actor.card["crit_rate"]) else 100
    meeting = (target.aura, skill.element)
    reaction = REACTIONS.get(meeting)
    attack = actor.stat("attack")
    divisor = (attack + target.stat("defense")) * 10_000
    product = attack * attack * skill.power * critical * (reaction[0] if reaction else 100)
    damage = (product + divisor // 2) // divisor
    absorbed = min(damage, target.shield)
    target.shield -= absorbed
    target.hp = max(0, target.hp - damage + absorbed)
    if reaction:
        target.aura = None
        if reaction[1]:
            target.modifiers["defense", -1, reaction[1], 0] = (reaction[1], 2)
        if meeting in FREEZES and not target.frozen and not target.immune:
            target.frozen = target.immune = 2
    elif skill.element and skill.element != "wind":
        target.aura = skill.element
    if skill.burn:
        target.burn, target.burn_turns = attack * skill.burn["percent"], skill.burn["turns"]
    for stat, percent, turns in skill.penalties:
        target.modifiers[stat, actor.side, actor.place, skill.index] = (percent, turns)


def health(fighter: Fighter) -> int:
    return int(fighter.hp)


def move(actor: Fighter, allies: list[Fighter], enemies: list[Fighter], roll: Roll) -> None:
    rescue = actor.ready(actor.rescues)
    hurt = [ally for ally in allies if 0 < 2 * ally.hp < ally.max_hp] if rescue else []
    if rescue and hurt:
        skill = rescue
        receivers = [ally for ally in allies if ally.hp] if skill.zone else [min(hurt, key=health)]
        amount = actor.stat("attack") * skill.power
        for ally in receivers:
            if skill.kind == "heal":
                ally.hp = min(ally.max_hp, ally.hp + amount)
            else:
                ally.shield = max(ally.shield, amount)
    else:
        skill, receivers = actor.ready(actor.hits) or STRIKE, [actor]
        living = [enemy for enemy in enemies if enemy.hp]
        for target in living if skill.zone else [min(living, key=health)]:
            hit(actor, target, skill, roll)
    for stat, percent, turns in skill.boosts:
        for ally in receivers:
            source = (stat, actor.side, actor.place, skill.index)
            ally.modifiers[source] = (percent, turns + (ally is actor))
    actor.immune = max(0, actor.immune - 1)
    if skill is not STRIKE:
        actor.cooldowns[skill.index] = skill.cooldown
        gain = -skill.points if skill.index == 3 else skill.points
        actor.points = min(actor.points + gain, actor.cost * 3 // 2)


def turn(actor: Fighter, teams: list[list[Fighter]], roll: Roll) -> int | None:
    """Returns the side that has won, if one has."""
    allies, enemies = teams[actor.side], teams[1 - actor.side]
    actor.cooldowns = [turns and turns - 1 for turns in actor.cooldowns]
    if actor.burn_turns:
        actor.hp = max(0, actor.hp - actor.burn)
        actor.burn_turns -= 1
        actor.burn *= actor.burn_turns > 0
        if not actor.hp:
            return None if any(ally.hp for ally in allies) else 1 - actor.side
    if actor.frozen:
        actor.frozen -= 1
    else:
        move(actor, allies, enemies, roll)
    if actor.modifiers:
        aging = actor.modifiers.items()
        actor.modifiers = {key: (percent, left - 1) for key, (percent, left) in aging if left > 1}
    return None if any(enemy.hp for enemy in enemies) else actor.side


def seat(cards: list[list[Card]]) -> list[list[Fighter]]:
    return [
        [Fighter(card, side, place) for place, card in enumerate(team)]
        for side, team in enumerate(cards)
    ]


def order(everyone: list[Fighter]) -> list[Fighter]:
    return sorted(everyone, key=lambda one: (-one.stat("speed"), one.place, one.side))


def simulated(cards: list[list[Card]], battles: int) -> float:
    teams, uniform, wins = seat(cards), random.Random(1).random, 0
    everyone = teams[0] + teams[1]

    def roll(percent: int) -> bool:
        return uniform() * 100 < percent

    for _ in range(battles):
        for fighter in everyone:
            fighter.load(fighter.fresh)
        winner = None
        while winner is None:
            for actor in order(everyone):
                if actor.hp and (winner := turn(actor, teams, roll)) is not None:
                    break
        wins += winner == 0
    return wins / battles


class Trail:
    """Answers the rules' rolls in every possible way, one run after another."""

    def __init__(self) -> None:
        self.answers: list[bool] = []
        self.depth, self.weight = 0, 1.0

    def roll(self, percent: int) -> bool:
        if self.depth == len(self.answers):
            self.answers.append(False)
        success = self.answers[self.depth]
        self.depth += 1
        self.weight *= (percent if success else 100 - percent) / 100
        return success

    def advance(self) -> bool:
        self.depth, self.weight = 0, 1.0
        while self.answers:
            if not self.answers.pop():
                self.answers.append(True)
                return True
        return False


def enumerated(cards: list[list[Card]]) -> float:
    """A duel, turn by turn, with equal positions merged."""
    teams, trail, wins = seat(cards), Trail(), 0.0
    left, right = pair = teams[0] + teams[1]
    frontier: dict[Key, float] = {(left.fresh, right.fresh, None): 1.0}
    while frontier:
        following: dict[Key, float] = defaultdict(float)
        for (left_key, right_key, due), reach in frontier.items():
            has_more = True
            while has_more:
                left.load(left_key)
                right.load(right_key)
                actor = order(pair)[0] if due is None else pair[due]
                winner = turn(actor, teams, trail.roll)
                if winner is None:
                    next_due = 1 - actor.side if due is None else None
                    following[left.key(), right.key(), next_due] += reach * trail.weight
                elif winner == 0:
                    wins += reach * trail.weight
                has_more = trail.advance()
        frontier = following if sum(following.values()) > 1e-17 * wins else {}
    return wins
