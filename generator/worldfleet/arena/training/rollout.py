"""One attempt by local weights, token by token."""

from random import Random

from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.training.chat_format import ChatFormat
from worldfleet.formats.dialogue import Stop, Turn, Usage
from worldfleet.llm.conversation import told
from worldfleet.llm.errors import ContextOverflow
from worldfleet.llm.react import Limits, screened
from worldfleet.runtime.world import World


class Rollout:
    """It ends with a score, or with a fault: whatever goes wrong in here is the attempt's error."""

    def __init__(
        self, job: Job, world: World, chat: ChatFormat, context: int, limits: Limits, seed: str
    ) -> None:
        self.attempt, self.random = Attempt(job), Random(seed)
        self.ids: list[int] = []
        self.log_chances: list[float | None] = []
        """For each token: how likely it was, if the model sampled it."""
        self._chat, self._context, self._limits = chat, context, limits
        with self.attempt as attempt:
            attempt.begin(world)
            self._tools = [function.offer for function in attempt.seat.functions()]
            system = {"role": "system", "content": attempt.seat.system}
            prompt = chat.prompt([system, {"role": "user", "content": job.task.instruction}], self._tools)
            if len(prompt) >= context:
                message = f"its prompt has {len(prompt):,} tokens, and the context holds {context:,}"
                raise ContextOverflow(message, "make the tasks with --max-tools")
            self._give(prompt)
        self.prompt_length = len(self.ids)

    @property
    def is_open(self) -> bool:
        return not (self.attempt.stop or self.attempt.fault)

    def take(self, token: int, log_chance: float) -> None:
        """Adds a sampled token. If that ends a reply, its calls are made and their results added."""
        self.ids.append(token)
        self.log_chances.append(log_chance)
        with self.attempt as attempt:
            if stop := self._respond():
                attempt.stop = stop
                attempt.score()

    def _respond(self) -> Stop | None:
        is_whole, is_full = self.ids[-1] in self._chat.stops, len(self.ids) >= self._context
        written = len(self.ids) - self._reply_start
        if not (is_whole or is_full or written == self._limits.reply_tokens):
            return None
        attempt, limits = self.attempt, self._limits
        before, reply = self.ids[: self._reply_start], self.ids[self._reply_start :]
        text, calls = (
            self._chat.read(before, reply, self._tools) if is_whole else (self._chat.words(reply), [])
        )
        attempt.turns.append(turn := Turn(text=text, usage=Usage(input=len(before), output=written)))
        if not is_whole:
            return "context" if is_full else "tokens"
        if not calls:
            attempt.answer = text
            return "answered"
        for call in calls:
            use = screened(call, attempt.seat.tools)
            if use.outcome == "fault" and isinstance(use.arguments, dict):
                attempt.use(turn, use.name, use.arguments)
            else:
                turn.calls.append(use)
        if len(attempt.turns) >= limits.turns:
            return "turns"
        if limits.tokens and sum(one.usage.total for one in attempt.turns) >= limits.tokens:
            return "tokens"
        results = [
            {"role": "tool", "tool_call_id": "call00000", "name": use.name, "content": told(use)}
            for use in turn.calls
        ]
        following = self._chat.following(results)
        if len(self.ids) + len(following) >= self._context:
            return "context"
        self._give(following)
        return None

    def _give(self, tokens: list[int]) -> None:
        self.ids += tokens
        self.log_chances += [None] * len(tokens)
        self._reply_start = len(self.ids)
