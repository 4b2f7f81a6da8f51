"""Takes out the reasoning that some models write into their answer."""

import re

_NAME = (
    r"(?:\w{1,12}:)?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis"
    r"|scratch_?pad|(?:inner|internal)_(?:monologue|thoughts?))"
)
_OPENS = re.compile(
    rf"<{_NAME}(?:\s[^<>]{{0,80}})?>|\[THINK\]|◁think▷"
    r"|<\|(?:begin_of_thought|start_thinking|think(?:ing)?)\|>"
    r"|<\|channel\|?>(?:analysis|thought)",
    re.IGNORECASE,
)
_CLOSES = re.compile(
    rf"</{_NAME}\s?>|\[/THINK\]|◁/think▷"
    r"|<\|(?:end_of_thought|end_thinking|/think(?:ing)?)\|>"
    r"|<channel\|>|<\|channel\|>final",
    re.IGNORECASE,
)
_FRAMING = re.compile(
    r"</?(?:answer|response|output|final(?:_answer)?)>|<\|start\|>assistant"
    r"|<\|(?:(?:begin|end)_of_solution|(?:start|end)_response|message|end|return"
    r"|im_end|eot_id)\|>",
    re.IGNORECASE,
)


def without_thinking(answer: str) -> str:
    """Return what is left of an answer. Reasoning that never ends takes the rest."""
    *closed, last = _CLOSES.split(answer)
    # Where the opening tag is missing, the model's template had written it.
    said = [piece[: at.start()] for piece in closed if (at := _OPENS.search(piece))]
    return _FRAMING.sub("", "".join([*said, _OPENS.split(last)[0]]))


def ends_thinking(answer: str) -> bool:
    """Tell whether an answer has the end of some reasoning in it."""
    return _CLOSES.search(answer) is not None


def is_still_thinking(answer: str) -> bool:
    """Tell whether an answer stops in the middle of its reasoning."""
    return _OPENS.search(_CLOSES.split(answer)[-1]) is not None
