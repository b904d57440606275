"""Words for the player, kept as a template and its slots until they are shown, so that any language can show them."""

from msgspec import Struct


class Phrase(Struct, frozen=True, omit_defaults=True):
    """A slot that is itself a phrase is translated too; any other is shown as it is."""

    template: str
    slots: "dict[str, str | int | Phrase]" = {}
    context: str = ""  # gettext's msgctxt: lets one English text have two translations

    def meaning(self, context: str) -> "Phrase":
        """Set a word apart from its other uses: `say("Back").meaning("a pad's button")`."""
        return Phrase(self.template, self.slots, context)


def say(template: str, **slots: "str | int | Phrase") -> Phrase:
    """Mark words as translatable: `say("{count} looks left", count=2)`. Without slots, braces are plain text."""
    return Phrase(template, slots)
