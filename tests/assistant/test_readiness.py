"""A language is compiled on a thread, however a turn comes to be in it."""

import threading
from unittest.mock import patch

import pytest

from custom_components.keepsake.language import words as language_words
from custom_components.keepsake.language.command_wording import CommandWording


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("I moved the tent to the loft", "en"),
        ("Eu mudei a barraca para o sótão", "pt-BR"),
        ("Eu não sei onde está a minha barraca", "en"),
    ],
)
async def test_a_first_turn_compiles_nothing_on_the_loop(
    started, ollama, alex, text, language
):
    threads = {}

    def noting(work):
        def noted(*given):
            threads.setdefault(given, threading.current_thread())
            return work(*given)

        return noted

    with (
        patch.object(
            language_words, "compile_pattern", noting(language_words.compile_pattern)
        ),
        patch.object(
            CommandWording, "_compile", noting(vars(CommandWording)["_compile"])
        ),
    ):
        await started.reload()
        await started.say(text, alex, language=language)
    assert ollama.requests
    assert threads
    here = threading.current_thread()
    assert not [given for given, thread in threads.items() if thread is here]
