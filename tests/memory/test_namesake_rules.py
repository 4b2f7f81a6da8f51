"""Two owners can have had the same entity id, from which a rule's id is made."""

from custom_components.keepsake.features.commands.core.rule import Rule, RuleOrigin
from tests.features.commands.core.conftest import pupil  # noqa: F401


def taught(means):
    return Rule(
        id="same",
        phrases=("my evening",),
        calls=(),
        means=means,
        origin=RuleOrigin.TAUGHT,
        person="person.sam",
    )


async def test_a_namesake_leaves_the_former_owners_rule(pupil):  # noqa: F811
    await pupil.rules.add(taught("dim the lamp"))
    await pupil.rules.amend("same", person="former.0123456789ab")

    await pupil.rules.add(taught("play jazz"))
    await pupil.rules.add(taught("play blues"))

    assert {(r.person, r.means) for r in pupil.rules.book.rules.values()} == {
        ("former.0123456789ab", "dim the lamp"),
        ("person.sam", "play blues"),
    }
