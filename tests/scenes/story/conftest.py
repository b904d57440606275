import pytest


@pytest.fixture
def told(screen, mod):
    """The real scenes, telling a knot with this Ink as its body."""

    def told(ink, files=None, **options):
        return screen(
            "story:tale", mods=[mod({"narrative/tale.ink": f"=== tale\n{ink}\n-> DONE", **(files or {})})], **options
        )

    return told
