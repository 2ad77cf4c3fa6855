"""The conversations of the stress check: made up, in the shape of real ones."""

import random
from itertools import cycle

from stages.chat.conversation import Message, Persona
from stages.chat.request import ChatRequest
from statemachine.inputs.generation import DEFAULT_REASONING_TOKENS, GenerationParams

_MOST_TOKENS = {
    "max_input_tokens": 1024,
    "max_output_tokens": 64,
    "max_reasoning_tokens": DEFAULT_REASONING_TOKENS,
}
_PROBE_CHARACTERS = 550
_CHARACTERS = (
    ("Marit", "keeps a lighthouse on a northern island, and misses having visitors"),
    ("Osei", "runs a night market stall, and has an opinion on every recipe"),
    ("Juniper", "is the navigator of a slow cargo airship, cheerful and a little vain"),
    ("Tomás", "repairs clocks in a mountain town, and answers questions with stories"),
    ("Anouk", "guides walkers through old forests, and knows each bird by its call"),
)
_USERS = ("Sam", "Priya", "Noor", "Eli", "Wen", "Zoë", "Kofi")
_SCENES = (
    "Rain has closed the road, and {user} has come in to wait it out.",
    "It is early, the kettle is on, and {user} is back after a year away.",
    "The festival starts in an hour, and {user} has offered to help.",
)
_EXCHANGES = (
    (
        "How was your day?",
        "Long, but a good one. *pulls up a chair* Sit down and tell me of yours.",
    ),
    ("What is the best part of your work?", "The quiet hour before anyone else is up."),
    (
        "I can't decide whether to take the new job. It pays more, but I would have to move.",
        "Picture an ordinary Tuesday there, a year from now. If you like that day, go.",
    ),
    ("Do you ever get lonely out here?", "Now and then. It passes when someone knocks."),
    ("lol, that can't be true 😄", "Every word of it! Well... most of the words."),
    (
        "What should I cook tonight? I have eggs, rice and half an onion.",
        "Fry the onion slowly, add the rice, and stir the eggs in last. Ten minutes, at most.",
    ),
    (
        "*looks out of the window* What do you think the weather will do?",
        "See how low the clouds are? We will have wind by four and a clear sky by midnight.",
    ),
    (
        "Tell me about the strangest thing you have seen.",
        "A piano, standing in a field at dawn, in tune. Nobody ever came for it, so I learned to "
        "play. I know two songs, and the neighbours know them better than they would like.",
    ),
    ("Who taught you all this?", "My grandmother, mostly by letting me get it wrong first."),
    ("Where would you go if you had a free week?", "Somewhere with a café, a river and no clocks."),
)
_SHORT_QUESTIONS = (
    "What is the capital of France?",
    "What is two plus two? Answer in one word.",
    "Thank you, and goodbye!",
)


def short_questions(params: GenerationParams) -> list[ChatRequest]:
    """A model that can end its turn at all ends it soon after these."""
    return [
        ChatRequest(
            messages=(Message(role="user", content=question),),
            max_tokens=params.max_output_tokens,
            max_reasoning_tokens=params.max_reasoning_tokens,
            truncation="auto",
        )
        for question in _SHORT_QUESTIONS
    ]


def probes(number: int) -> tuple[ChatRequest, ChatRequest]:
    """A prompt of some 130 tokens with a reply of one, and a few tokens with a reply of 16."""
    text = " ".join(f"{question} {answer}" for question, answer in _EXCHANGES)
    plain = ChatRequest(prompt="Once", best_of=1, ignore_eos=True, truncation="auto")
    reading = {"prompt": f"{number}. {text[:_PROBE_CHARACTERS]}", "max_tokens": 1}
    return plain.model_copy(update=reading), plain.model_copy(update={"max_tokens": 16})


def bounded(params: GenerationParams) -> GenerationParams:
    """With the limits of the check's conversations. A long context is no reason to fail."""
    limits = {name: getattr(params, name) for name in _MOST_TOKENS}
    lowered = {name: min(own, _MOST_TOKENS[name]) for name, own in limits.items() if own}
    return params.model_copy(update=lowered)


def conversation(number: int, characters: int, params: GenerationParams) -> ChatRequest:
    """A conversation of at least this length, which ends with a message from the user.

    Each number gives another opening, so that no cached prefix flatters the latency.
    """
    chance = random.Random(number)
    bot, about = chance.choice(_CHARACTERS)
    user = chance.choice(_USERS)
    memory = f"It is day {number + 1}. {bot} {about}."
    prompt = chance.choice(_SCENES).format(user=user)
    missing = characters - len(memory) - len(prompt)
    history = [Message(role="system", content=memory)]
    for question, answer in cycle(chance.sample(_EXCHANGES, len(_EXCHANGES))):
        history.append(Message(role="user", content=question))
        if (missing := missing - len(question)) <= 0:
            break
        history.append(Message(role="assistant", content=answer))
        missing -= len(answer)
    return ChatRequest(
        messages=tuple(history),
        persona=Persona(bot_name=bot, user_name=user, scene=prompt),
        max_tokens=params.max_output_tokens,
        max_reasoning_tokens=params.max_reasoning_tokens,
        truncation="auto",
    )
